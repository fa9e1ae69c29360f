export default {
  "lesson.match": "Una carta prende quella dello stesso valore.",
  "lesson.sum": "Una carta prende anche quelle che sommate la valgono: {take}.",
  "lesson.lay_down": "Niente da prendere? La carta resta in tavola.",
  "lesson.single_first": "Se c’è una carta uguale devi prendere quella, non una somma.",
  "lesson.danger": "Con 10 o meno in tavola, una carta può prendere tutto. Prendi {take} e lascia {left}.",
  "lesson.settebello": "{settebello} è il settebello: da solo vale un punto. Prendilo, e non lasciarlo mai in tavola.",
  "lesson.king_sweep": "In tavola c’è 10, quanto il tuo re. Prendi tutto: è scopa, un punto!",
  "lesson.scopa": "Svuotare la tavola è una scopa: un punto.",
  "lesson.tap": "Tocca {card}.",
  "lesson.nudge": "Quella non ancora: prova {card}.",
  "lesson.free": "Ora sai tutto. Finisci la mano a modo tuo!",
};
