export const rules = {
  "rules.title": "{game} : les règles",
  "rules.games": "Règles de chaque jeu",
  "rules.play": "Jouer à ce jeu",
  "rules.none": "Ce jeu n’a pas de page de règles.",
  "rules.oware_aim.title": "Le but",
  "rules.oware_aim.text":
    "Il y a 48 graines, et qui en prend 25 gagne. Les six trous les plus proches sont les vôtres, et le long grenier de votre côté reçoit vos prises. Sud commence.",
  "rules.oware_aim.figure": "Au départ : quatre graines dans chacun des douze trous.",
  "rules.sowing.title": "Semer",
  "rules.sowing.text":
    "Prenez toutes les graines d’un de vos trous et déposez-les une à une dans les trous suivants, dans le sens inverse des aiguilles d’une montre. Si vous faites un tour complet, sautez le trou de départ.",
  "rules.sowing.figure": "Sud a semé les quatre graines de E en F, a, b et c.",
  "rules.harvest.title": "Prendre",
  "rules.harvest.text":
    "Si votre dernière graine porte un trou adverse à deux ou trois graines, vous les prenez. Regardez ensuite le trou précédent : tant qu’il est à l’adversaire et en contient deux ou trois, vous le prenez aussi.",
  "rules.harvest.figure": "La dernière graine en fait trois en c. Sud prend c et b, mais pas les quatre de a.",
  "rules.whole_row_spared.title": "Jamais toute la rangée",
  "rules.whole_row_spared.text":
    "Vous pouvez jouer un coup qui prendrait toutes les graines de la rangée adverse, mais il ne prend alors rien.",
  "rules.whole_row_spared.figure": "Les trous a et b contiennent toutes les graines de Nord : elles restent.",
  "rules.whole_row_taken.title": "Sans pitié",
  "rules.whole_row_taken.text":
    "Contrairement aux règles de tournoi, vous pouvez prendre toute la rangée adverse et n’êtes pas tenu de nourrir. Quand celui qui doit jouer n’a plus de graines, chacun ramasse sa rangée et l’on compte.",
  "rules.whole_row_taken.figure": "Sud a semé F, et prend a et b.",
  "rules.feeding.title": "Nourrir",
  "rules.feeding.text":
    "Quand la rangée adverse est vide, vous devez y semer au moins une graine. Si c’est impossible, vous ramassez les graines restantes et la partie s’achève.",
  "rules.feeding.figure": "Seul E atteint la rangée de Nord : Sud doit le jouer.",
  "rules.oware_end.title": "La fin",
  "rules.oware_end.text":
    "Le premier à 25 graines gagne aussitôt ; à 24 partout, la partie est nulle. Si une position revient avec le même joueur au trait, chacun ramasse sa rangée et l’on compte.",
  "rules.checkers_moves.title": "Se déplacer",
  "rules.checkers_moves.text":
    "Chaque camp a douze pions sur les cases foncées, et les Rouges commencent. Un pion avance d’une case en diagonale, sur une case vide.",
  "rules.checkers_moves.figure": "Le pion en 11 peut aller en 15 ou en 16.",
  "rules.checkers_captures.title": "Prendre",
  "rules.checkers_captures.text":
    "Un pion prend en sautant, vers l’avant, une pièce adverse voisine suivie d’une case vide. La prise est obligatoire et se poursuit tant qu’elle est possible. Entre plusieurs prises, vous avez le choix.",
  "rules.checkers_captures.figure": "Le pion rouge saute de 6 en 15 puis en 24, et prend deux pions.",
  "rules.casual_captures.title": "Prendre",
  "rules.casual_captures.text":
    "On prend en sautant une pièce adverse voisine suivie d’une case vide, en avant comme en arrière. La prise n’est jamais obligatoire, et l’on ne fait qu’un saut par tour.",
  "rules.casual_captures.figure": "Le pion en 19 peut sauter en 26, sauter en arrière en 10, ou s’abstenir.",
  "rules.short_kings.title": "Les dames",
  "rules.short_kings.text":
    "Un pion qui atteint la dernière rangée devient dame, ce qui termine son coup. Une dame se déplace d’une case, et prend, en avant comme en arrière.",
  "rules.short_kings.figure": "La dame en 15 peut aller dans les quatre directions.",
  "rules.checkers_end.title": "La fin",
  "rules.checkers_end.text":
    "Vous gagnez quand l’adversaire n’a plus de pièce ou plus de coup. La partie est nulle quand une position se présente pour la troisième fois, ou après 40 coups chacun sans prise ni mouvement de pion.",
  "rules.draughts_moves.title": "Se déplacer",
  "rules.draughts_moves.text":
    "Chaque camp a vingt pions sur les cases foncées, et les Blancs commencent. Un pion avance d’une case en diagonale, sur une case vide.",
  "rules.draughts_moves.figure": "Le pion en 32 peut aller en 27 ou en 28.",
  "rules.draughts_captures.title": "Prendre",
  "rules.draughts_captures.text":
    "Un pion saute une pièce adverse voisine suivie d’une case vide, en avant comme en arrière. La prise est obligatoire, du côté du plus grand nombre. Les pièces ne sont retirées qu’à la fin de la rafle, et aucune ne se saute deux fois.",
  "rules.draughts_captures.figure": "Le pion blanc saute de 37 en 28, en 19, puis recule en 30 : il prend trois pions.",
  "rules.flying_kings.title": "Les dames",
  "rules.flying_kings.text":
    "Un pion ne devient dame que si son coup s’achève sur la dernière rangée. Une dame parcourt librement les diagonales. Elle prend à distance et s’arrête sur n’importe quelle case vide au-delà.",
  "rules.flying_kings.figure": "La dame en 46 prend le pion en 28 et peut s’arrêter en 23, 19, 14, 10 ou 5.",
  "rules.draughts_end.title": "La fin",
  "rules.draughts_end.text":
    "Vous gagnez quand l’adversaire n’a plus de pièce ou plus de coup. La partie est nulle quand une position se présente pour la troisième fois, ou après 25 coups chacun sans prise ni mouvement de pion. Une dame seule obtient la nulle en tenant 16 coups contre trois pièces dont une dame, ou 5 coups contre moins.",
  "rules.controls.title": "Jouer au clavier",
  "rules.controls.text":
    "Tab mène au plateau, les flèches le parcourent, Entrée ou Espace choisit, et Échap repose une pièce.",
};
