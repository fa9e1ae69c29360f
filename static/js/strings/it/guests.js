export default {
  "picker.name": "Nome",
  "picker.me": "io",
  "picker.add": "Aggiungi {name}",
  "picker.another": "Aggiungi un’altra persona di nome {name}",
  "picker.i_am": "Io sono {name}",
  "picker.line":
    "Scrivi un nome. Non serve un telefono. Se ne ha uno, potrai passargli le sue partite più tardi, dalle Impostazioni.",
  "guests.title": "Persone affidate a me",
  "guests.line": "Qui non hanno un telefono: segni tu i loro punti e giocano sul tuo dispositivo.",
  "guests.new": "Un nuovo nome",
  "guests.add": "Aggiungi",
  "guest.group": "Se ne occupano gli organizzatori di {group}.",
  "guest.link": "Ora {name} ha un telefono",
  "guest.link.title": "Il link di {name}",
  "guest.link.how": "Inquadra il codice con il telefono di {name}, o invia il link. Partite e circoli restano suoi.",
  "guest.link.care":
    "Funziona una volta, per {days} giorni, e annulla i link precedenti. Chi lo apre è {name}, e nessun altro potrà più agire a suo nome.",
  "guest.remove": "Rimuovi {name}",
  "guest.remove.line":
    "A meno che anche un circolo si occupi di {name}, nome e storico spariscono per sempre. Gli altri tengono le partite, senza quel nome.",
  "claim.title": "Sei {name}?",
  "claim.line":
    "Finora i tuoi punti li ha segnati qualcun altro. Partite e circoli passano a questo dispositivo, e solo tu potrai giocare come {name}.",
  "claim.yes": "Sì, sono {name}",
  "claim.yours": "Sei tu a occuparti di {name}. Apri questo link sul suo telefono, non sul tuo.",
  "claim.same": "Ma {name} sono io",
  "claim.welcome": "Ciao, {name}.",
};
