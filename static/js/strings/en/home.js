export default {
  "home.tagline": "Italy’s card game. No sign-up, just a link.",
  "home.friends": "Play with friends",
  "home.bot": "Play against a bot",
  "home.level": "The bot’s level",
  "home.practice": "Never played? Try a practice hand",
  "home.code": "Room code or link",
  "home.join": "Join",
  "home.no_code": "Type the room’s code, or paste its link.",
  "home.unfinished": "Unfinished matches",
  "home.all_unfinished": "All unfinished matches",
  "home.resume": "Resume with {names}",
};
