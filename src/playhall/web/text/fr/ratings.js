export const ratings = {
  "rated.legend": "Amicale ou classée, contre une personne",
  "rated.no": "Amicale",
  "rated.yes": "Classée",
  "rated.no_hint": "Aucun classement ne change.",
  "rated.yes_hint": "Compte pour le classement. Pas de reprise de coup.",
  "rated.two_only": "Seules les parties à deux sont classées.",
  "rated.guest": "Le jeu classé demande un compte.",
  "rated.register": "Créer le mien",

  "rating.title": "Classement",
  "rating.all": "Classements",
  "rating.provisional": "provisoire",
  "rating.provisional_hint": "Classement provisoire : trop peu de parties récentes",
  "rating.moved": "Votre classement passe à {rating} ({change}).",
  "rating.unmoved": "Aucun classement n’a changé.",
  "rating.none": "Pas encore de partie classée.",
  "rating.guest":
    "Les invités n’ont pas de classement. Un mot de passe suffit pour avoir un compte et jouer en classé.",

  "history.legend": "Afficher l’historique pour",
  "history.summary": {
    one: "{rating} après {count} partie classée. Au plus bas {low}, au plus haut {high}.",
    other: "{rating} après {count} parties classées. Au plus bas {low}, au plus haut {high}.",
  },
  "history.table": "Afficher en tableau",
  "history.match": "Partie",
  "history.date": "Date",
  "history.change": "Écart",

  "leaderboard.title": "Palmarès",
  "leaderboard.one": "Palmarès",
  "leaderboard.rank": "Rang",
  "leaderboard.played": "Parties",
  "leaderboard.empty": "Personne n’est encore classé à ce jeu. Choisissez « Classée » à l’accueil pour commencer.",
  "leaderboard.key": "Un classement suivi d’un point d’interrogation est provisoire, et vient après les autres.",

  "bot.mark": "bot",
  "bot.hint": "Un programme joue sur ce compte",
  "bot.named": "{name} (bot)",
  "bot.kind": "Compte de bot",
  "bot.maker": "Créé par {name}",
  "bot.host": "Géré par l’hôte de la salle",
};
