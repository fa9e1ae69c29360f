export default {
  "picker.name": "Name",
  "picker.me": "me",
  "picker.add": "Add {name}",
  "picker.another": "Add someone else called {name}",
  "picker.i_am": "I am {name}",
  "picker.line":
    "Type a name. They need no phone. If they have one, you can hand them their matches later, in Settings.",
  "guests.title": "People in my care",
  "guests.line": "They have no phone here, so you keep their score and they play on your device.",
  "guests.new": "A new name",
  "guests.add": "Add",
  "guest.group": "In the care of the organisers of {group}.",
  "guest.link": "{name} has a phone now",
  "guest.link.title": "{name}’s link",
  "guest.link.how": "Scan this with {name}’s phone, or send the link. Their matches and clubs go with them.",
  "guest.link.care":
    "It works once, for {days} days, and cancels any earlier link. Whoever opens it is {name}, and then nobody else can act for them.",
  "guest.remove": "Remove {name}",
  "guest.remove.line":
    "Unless a club has {name} in its care too, their name and history go for good. The others keep their matches, without that name.",
  "claim.title": "Are you {name}?",
  "claim.line":
    "Until now, someone else has kept your score. Your matches and clubs come to this device, and only you can play as {name}.",
  "claim.yes": "Yes, I am {name}",
  "claim.yours": "{name} is in your care. Open this link on their phone, and not on yours.",
  "claim.same": "But I am {name}",
  "claim.welcome": "Welcome, {name}.",
};
