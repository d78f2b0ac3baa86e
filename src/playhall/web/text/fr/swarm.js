export const swarm = {
  "game.swarm": "Essaim",
  "game.swarm.about": "En direct, 2 à 4 équipes",
  "option.size": "Taille du plateau",
  "option.cells": "Cellules par équipe",
  "option.walls": "Murs (%)",
  "option.round_ms": "Tour (ms)",

  "swarm.board":
    "Champ de bataille. Les flèches déplacent votre cible, Entrée attaque l’ennemi le plus proche, Espace arrête l’équipe, W dit où vous êtes.",
  "swarm.board_watched": "Champ de bataille",
  "swarm.report": "État de la bataille",
  "swarm.circles": { one: "{count} rond", other: "{count} ronds" },
  "swarm.squares": { one: "{count} carré", other: "{count} carrés" },
  "swarm.triangles": { one: "{count} triangle", other: "{count} triangles" },
  "swarm.diamonds": { one: "{count} losange", other: "{count} losanges" },
  "swarm.round": "Tour {round}",
  "swarm.lull": {
    one: "Sans mort d’ici {count} tour, la plus grande équipe gagne.",
    other: "Sans mort d’ici {count} tours, la plus grande équipe gagne.",
  },
  "swarm.attack": "Attaquer",
  "swarm.hold": "Halte",
  "swarm.keys": "Les flèches déplacent la cible. Entrée attaque, Espace arrête.",
  "swarm.you_lead.circles": "Vous menez les ronds",
  "swarm.you_lead.squares": "Vous menez les carrés",
  "swarm.you_lead.triangles": "Vous menez les triangles",
  "swarm.you_lead.diamonds": "Vous menez les losanges",
  "swarm.advice": "Choisissez une case où les envoyer. Deux cellules à côté d’un ennemi le tuent.",
  "swarm.under_way": "La bataille fait rage",
  "swarm.wiped_out": "Votre équipe a disparu",
  "swarm.wiped_out_detail": "Regardez la suite, ou commencez une autre partie.",
  "swarm.say_target": "Cible {x}, {y}.",
  "swarm.say_hold": "Halte.",
  "swarm.say_where": "Votre chef est en {x}, {y}. L’ennemi le plus proche est en {enemyX}, {enemyY}.",

  "outcome.last_team": "Il ne reste que l’équipe de {winner}.",
  "outcome.no_pairs": "Plus aucune équipe n’avait deux cellules : personne ne pouvait tuer.",
  "outcome.round_limit": "Aucune cellule n’est morte en 300 tours : on a compté les équipes.",

  "error.not_an_order": "Ce n’est pas un ordre de ce jeu.",
  "error.off_the_board": "Une cible se trouve entre 0 0 et {x} {y}.",
  "error.step_count": "Donnez un pas pour chacune de vos cellules ({count}).",

  "rules.swarm_aim.title": "Le but",
  "rules.swarm_aim.text":
    "De deux à quatre équipes de cellules se partagent un plateau, et la dernière qui reste gagne. Tout le monde joue en même temps : à chaque tour, d’ordinaire une demi-seconde, chaque cellule peut avancer d’une case vers le haut, le bas, la gauche ou la droite.",
  "rules.swarm_aim.figure": "Chaque équipe a sa forme. La cellule marquée d’un point est son chef.",
  "rules.swarm_orders.title": "Mener son équipe",
  "rules.swarm_orders.text":
    "Choisissez une cible : vos cellules s’y rendent en contournant les murs, et la gardent jusqu’à ce que vous en changiez. Les autres ne voient votre cible qu’une fois le tour joué. Si deux cellules veulent la même case, le hasard tranche.",
  "rules.swarm_orders.figure": "Les ronds vont passer sous le mur et se regrouper sur la cible.",
  "rules.swarm_deaths.title": "Deux contre un",
  "rules.swarm_deaths.text":
    "Après chaque tour, une cellule meurt si deux cellules d’une même équipe ennemie occupent les huit cases qui l’entourent. Les diagonales comptent, et les amis voisins ne protègent pas. Des cellules peuvent s’entretuer dans le même tour.",
  "rules.swarm_deaths.figure": "Le carré de gauche meurt. L’autre survit : ses voisins sont d’équipes différentes.",
  "rules.swarm_pack.title": "Rester groupés",
  "rules.swarm_pack.text":
    "Une cellule isolée ne peut nuire à personne. Gardez votre équipe en bloc, attendez l’ennemi là où il doit passer en file indienne, et visez les traînards.",
  "rules.swarm_pack.figure": "Les carrés qui arrivent un par un meurent un par un.",
  "rules.swarm_end.title": "La fin",
  "rules.swarm_end.text":
    "La dernière équipe gagne. Si aucune n’a deux cellules, la partie est nulle. Après 300 tours sans mort, la plus grande équipe gagne ; à égalité, la partie est nulle. Si un joueur abandonne, ses cellules quittent le plateau et les autres continuent.",
  "rules.swarm_controls.title": "Souris, doigt ou clavier",
  "rules.swarm_controls.text":
    "Cliquez sur une case ou touchez-la pour en faire votre cible. Quand le plateau a le focus, les flèches déplacent la cible, de cinq cases avec Maj. Entrée vise l’ennemi le plus proche de votre chef, et Espace immobilise votre équipe. W fait dire au lecteur d’écran où sont votre chef et cet ennemi.",
};
