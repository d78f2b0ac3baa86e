export const screens = {
  cancel: "Annuler",
  yes: "Oui",
  no: "Non",
  lobby: "Retour à l’accueil",

  "header.places": "Dans la salle",
  "header.mute": "Couper le son",
  "header.unmute": "Activer le son",
  "header.dark": "Passer au thème sombre",
  "header.light": "Passer au thème clair",

  "banner.offline": "Connexion à la salle perdue. Reconnexion…",
  "banner.stalled":
    "La salle ne peut rien enregistrer : le jeu et les pendules sont arrêtés. Ils reprendront d’eux-mêmes.",
  "banner.back": "La salle est de retour.",

  "name.label": "Votre nom",
  "name.action": "Entrer",
  "name.guest": "Invité {number}",

  "switch.title": "Changer de joueur",
  "switch.in_match": "{name} a une partie en cours, qui sera délaissée.",

  "home.title": "Prenez place",
  "home.tagline": "Choisissez un jeu, puis défiez un proche ou l’ordinateur.",
  "home.greeting": "Bienvenue, {name}",
  "home.game": "Jeu",
  "home.chair": "Joueur {number}",
  "home.chair.same": "Comme le 2e",
  "home.chair.person": "Une personne",
  "home.seats": "Joueurs",
  "home.level": "Niveau, de facile à fort",
  "home.alone": "En solo",
  "home.computer": "Jouer contre l’ordinateur",
  "home.anyone": "Avec qui veut",
  "home.quick": "Partie rapide",
  "home.quick_text": "Rencontrez qui veut le même jeu et la même cadence.",
  "home.together": "Entre amis",
  "home.invite": "Inviter quelqu’un",
  "home.invite_text": "Vous recevez un lien et un code à quatre chiffres à transmettre.",
  "home.invited": "Vous avez un code ?",

  "code.label": "Code de table ou de tournoi",
  "code.action": "Rejoindre",
  "code.incomplete": "Le code d’une table a quatre chiffres, celui d’un tournoi six.",

  "clock.legend": "Pendule (minutes + secondes par coup)",
  "clock.none": "Sans pendule",
  "clock.custom": "Autre",
  "clock.minutes": "Minutes chacun",
  "clock.increment": "Secondes par coup",
  "clock.control": "{minutes} min + {seconds} s",

  "resume.waiting": "{game} : votre table attend un joueur.",
  "resume.seeking": "{game} : recherche d’un adversaire…",
  "resume.playing": "{game} : votre partie n’est pas terminée.",
  "resume.action": "Revenir à votre partie",

  "join.title": "On vous invite à jouer",
  "join.text": "Saisissez un nom et prenez place.",
  "join.action": "Rejoindre la partie",
  "join.joining": "Vous prenez place…",
  "join.failed": "Impossible de rejoindre",

  "second.title": "C’est votre propre table",
  "second.text":
    "Vous l’avez ouverte sous le nom de {name}. Cet onglet peut devenir un second joueur ; l’autre restera {name}.",
  "second.label": "Nom du second joueur",
  "second.action": "Rejoindre comme second joueur",

  "watch.title": "Regarder cette partie",
  "watch.text": "Saisissez un nom pour entrer.",
  "watch.action": "Regarder",

  "missing.title": "Cette page n’existe pas",
  "missing.text": "Il manque peut-être une partie de l’adresse.",
};
