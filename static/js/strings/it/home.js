export default {
  "home.tagline": "Due carte in compagnia. Basta un link.",
  "home.friends": "Gioca con gli amici",
  "home.bot": "Gioca contro un bot",
  "home.level": "Livello del bot",
  "home.practice": "Mai giocato? Fai una mano di prova",
  "home.code": "Codice o link",
  "home.join": "Entra",
  "home.no_code": "Scrivi il codice della stanza o incolla il link.",
  "home.unfinished": "Partite in corso",
  "home.all_unfinished": "Tutte le partite in corso",
  "home.resume": "Riprendi con {names}",
};
