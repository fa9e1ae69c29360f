export default {
  "picker.name": "Nom",
  "picker.me": "moi",
  "picker.add": "Ajouter {name}",
  "picker.another": "Ajouter une autre personne nommée {name}",
  "picker.i_am": "Je suis {name}",
  "picker.line":
    "Écrivez un nom. Pas besoin de téléphone. Si la personne en a un, vous pourrez lui remettre ses parties plus tard, dans les Réglages.",
  "guests.title": "Personnes à ma charge",
  "guests.line": "Elles n’ont pas de téléphone ici : vous notez leurs points et elles jouent sur votre appareil.",
  "guests.new": "Un nouveau nom",
  "guests.add": "Ajouter",
  "guest.group": "À la charge des organisateurs de {group}.",
  "guest.link": "{name} a maintenant un téléphone",
  "guest.link.title": "Le lien de {name}",
  "guest.link.how": "Scannez ceci avec le téléphone de {name}, ou envoyez le lien. Ses parties et ses clubs suivent.",
  "guest.link.care":
    "Il sert une fois, pendant {days} jours, et annule les liens précédents. Qui l’ouvre est {name}, et plus personne ne pourra agir en son nom.",
  "guest.remove": "Retirer {name}",
  "guest.remove.line":
    "Sauf si un club a aussi {name} à sa charge, son nom et son historique disparaissent pour de bon. Les autres gardent leurs parties, sans ce nom.",
  "claim.title": "Êtes-vous {name} ?",
  "claim.line":
    "Jusqu’ici, quelqu’un d’autre notait vos points. Vos parties et vos clubs arrivent sur cet appareil, et personne d’autre ne jouera en tant que {name}.",
  "claim.yes": "Oui, je suis {name}",
  "claim.yours": "{name} est à votre charge. Ouvrez ce lien sur son téléphone, pas sur le vôtre.",
  "claim.same": "Mais {name}, c’est moi",
  "claim.welcome": "Bienvenue, {name}.",
};
