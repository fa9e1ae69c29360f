export default {
  "home.tagline": "Des cartes entre amis. Un lien suffit.",
  "home.friends": "Jouer entre amis",
  "home.bot": "Jouer contre un bot",
  "home.level": "Niveau du bot",
  "home.practice": "Jamais joué ? Essayez une manche",
  "home.code": "Code ou lien",
  "home.join": "Rejoindre",
  "home.no_code": "Tapez le code du salon ou collez son lien.",
  "home.unfinished": "Parties en cours",
  "home.all_unfinished": "Toutes les parties en cours",
  "home.resume": "Reprendre avec {names}",
};
