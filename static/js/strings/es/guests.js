export default {
  "picker.name": "Nombre",
  "picker.me": "yo",
  "picker.add": "Añadir a {name}",
  "picker.another": "Añadir a otra persona llamada {name}",
  "picker.i_am": "Yo soy {name}",
  "picker.line":
    "Escribe un nombre. No hace falta teléfono. Si tiene uno, podrás pasarle sus partidas más tarde, en Ajustes.",
  "guests.title": "Personas a mi cargo",
  "guests.line": "Aquí no tienen teléfono: tú anotas sus puntos y juegan en tu dispositivo.",
  "guests.new": "Un nombre nuevo",
  "guests.add": "Añadir",
  "guest.group": "A cargo de los organizadores de {group}.",
  "guest.link": "{name} ya tiene teléfono",
  "guest.link.title": "El enlace de {name}",
  "guest.link.how": "Escanea esto con el teléfono de {name}, o envía el enlace. Conserva sus partidas y sus clubes.",
  "guest.link.care":
    "Sirve una vez, durante {days} días, y anula los enlaces anteriores. Quien lo abra es {name}, y nadie más podrá actuar en su nombre.",
  "guest.remove": "Quitar a {name}",
  "guest.remove.line":
    "Salvo que un club también tenga a {name} a su cargo, su nombre y su historial se borran para siempre. Los demás conservan sus partidas, sin ese nombre.",
  "claim.title": "¿Eres {name}?",
  "claim.line":
    "Hasta ahora, otra persona anotaba tus puntos. Tus partidas y clubes pasan a este dispositivo, y solo tú podrás jugar como {name}.",
  "claim.yes": "Sí, soy {name}",
  "claim.yours": "{name} está a tu cargo. Abre este enlace en su teléfono, no en el tuyo.",
  "claim.same": "Pero {name} soy yo",
  "claim.welcome": "Hola, {name}.",
};
