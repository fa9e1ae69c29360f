export default {
  "home.tagline": "Cartas en buena compañía. Basta un enlace.",
  "home.friends": "Jugar con amigos",
  "home.bot": "Jugar contra un bot",
  "home.level": "Nivel del bot",
  "home.practice": "¿Primera vez? Prueba una mano",
  "home.code": "Código o enlace",
  "home.join": "Entrar",
  "home.no_code": "Escribe el código de la sala o pega su enlace.",
  "home.unfinished": "Partidas sin terminar",
  "home.all_unfinished": "Todas las partidas sin terminar",
  "home.resume": "Seguir con {names}",
};
