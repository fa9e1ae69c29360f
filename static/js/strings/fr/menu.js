export default {
  "menu.takeback": "Reprendre ma dernière carte",
  "menu.sound": "Son",
  "menu.link": "Lien du salon",
  "menu.abandon": "Arrêter la partie",
  "menu.abandon.what": "Si les autres acceptent, personne ne gagne et l’on revient au choix des places.",
  "menu.abandon.yes": "L’arrêter",
  "menu.leave": "Quitter pour de bon",
  "menu.leave.what": "Un bot prend votre place, et vous ne pourrez pas revenir dans cette partie.",
  "menu.leave.yes": "Quitter",
  "menu.kept": "Si vous retournez à l’accueil, votre place vous attend.",
  "menu.claim": "Retrouver ma place",
  "menu.claim.what":
    "Nouveau téléphone, autre navigateur ? Dites qui vous êtes, et quelqu’un à table pourra vous faire revenir.",
  "menu.claim.seat": "Je suis {name}",
  "chat.message": "Message",
  "chat.send": "Envoyer",
  "chat.mute": "Masquer messages et réactions",
};
