export const screens = {
  cancel: "Cancel",
  yes: "Yes",
  no: "No",
  lobby: "Back to the lobby",

  "header.mute": "Turn sound off",
  "header.unmute": "Turn sound on",
  "header.dark": "Use the dark theme",
  "header.light": "Use the light theme",

  "banner.offline": "No connection to the hall. Reconnecting…",
  "banner.stalled": "The hall cannot save just now, so play and clocks have stopped. They will go on by themselves.",
  "banner.back": "The hall is back.",

  "name.label": "Your name",
  "name.action": "Enter",
  "name.guest": "Guest {number}",

  "switch.title": "Switch player",
  "switch.in_match": "{name} has an unfinished match, which will be left behind.",

  "home.title": "Pull up a chair",
  "home.tagline": "Choose a game, then play a friend or the computer.",
  "home.greeting": "Welcome, {name}",
  "home.game": "Game",
  "home.seats": "Players",
  "home.level": "Level, from gentle to strong",
  "home.alone": "On your own",
  "home.computer": "Play the computer",
  "home.anyone": "With anyone",
  "home.quick": "Quick match",
  "home.quick_text": "Meet whoever wants the same game and clock.",
  "home.together": "With a friend",
  "home.invite": "Invite a friend",
  "home.invite_text": "You get a link and a four-digit code to pass on.",
  "home.invited": "Got a code?",

  "code.label": "Four-digit code",
  "code.action": "Join",
  "code.incomplete": "A code has four digits.",

  "clock.legend": "Clock (minutes + seconds a move)",
  "clock.none": "No clock",
  "clock.custom": "Custom",
  "clock.minutes": "Minutes each",
  "clock.increment": "Seconds a move",
  "clock.control": "{minutes} min + {seconds} s",

  "resume.waiting": "{game}: your table is waiting for a player.",
  "resume.seeking": "{game}: looking for an opponent…",
  "resume.playing": "{game}: your match is not finished.",
  "resume.action": "Back to your match",

  "join.title": "You are invited to play",
  "join.text": "Type a name and take your seat.",
  "join.action": "Join the match",
  "join.joining": "Taking your seat…",
  "join.failed": "You could not join",

  "second.title": "This is your own table",
  "second.text": "You opened it as {name}. This tab can join as a second player, while your other tab stays {name}.",
  "second.label": "Second player’s name",
  "second.action": "Join as a second player",

  "watch.title": "Watch this match",
  "watch.text": "Type a name to come in.",
  "watch.action": "Watch",

  "missing.title": "There is no such page",
  "missing.text": "Part of the address may be missing.",
};
