### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### The glossary is in the library's file of the same name.

## When the game cannot run

no-scripts-title = Ce jeu ne peut pas fonctionner ici
no-scripts-why = Tu le regardes dans un aperçu, ou dans un navigateur où JavaScript est désactivé.
no-scripts-computer = Sur un ordinateur, télécharge ce fichier et ouvre-le depuis tes téléchargements.
no-scripts-phone = Sur un iPad ou un téléphone, un tel fichier peut ne pas fonctionner du tout. Demande à l’école un lien vers le jeu, ou de le mettre sur son site comme paquet SCORM.
start-failed = Le jeu n’a pas pu démarrer. Il lui faut Chrome 115, Firefox 121 ou Safari 16.4, et ce fichier en entier.
crashed = Quelque chose s’est mal passé. Ta partie est gardée : recharge la page pour continuer.

## Labels that several screens have

own-files = { $files ->
    [one] { $files } fichier
   *[other] { $files } fichiers
  }
own-stars = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
  }
own-pictures = { $pictures ->
    [one] { $pictures } image
   *[other] { $pictures } images
  }
own-sounds = { $sounds ->
    [one] { $sounds } son
   *[other] { $sounds } sons
  }
own-media = { $media ->
    [pictures] { own-pictures }
    [sounds] { own-sounds }
   *[both] { own-pictures } et { own-sounds }
  }
brand = Memory
count-pairs = { own-pairs }
count-turns = { own-turns }
count-hints = { own-hints }
count-stars = { own-stars }
count-wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
  }
part-of = { $part } sur { $all }
size = { $rows } × { $columns }
and-more = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
  }
close = Fermer
cancel = Annuler
undo = Annuler
start = Commencer
print = Imprimer
you = Toi
name = Nom
your-name = Ton prénom
your-name-optional = Ton prénom, si tu veux
no-name-yet = Pas encore de nom
title = Titre
colour = Couleur
not-saved = Non enregistré
all-lists = Toutes les listes
the-list = La liste
the-result = Le résultat
study = Apprendre
a-game = Jouer
study-them = Apprendre
see-my-words = Mes mots
hand-them-out = Distribuer
download-csv = Télécharger en CSV
download-backup = Télécharger une sauvegarde
how-to-win = Comment gagner
daily-deal = Partie du jour
games-being-read = Un instant : tes parties sont en cours de lecture.
note-heard = Note : { $note }
untitled-list = Liste sans titre
untitled-report = Bilan de la classe
untitled-report-numbered = Bilan de la classe { $number }
untitled-pictures = Images
untitled-sounds = Sons
untitled-cards = Mes cartes
untitled-text = Texte collé
untitled-copy = { $title } (ma copie)
unnamed-file = Sans nom
colour-name = { $colour ->
    [orange] Orange
    [teal] Turquoise
    [pink] Rose
    [blue] Bleu
    [green] Vert
    [purple] Violet
    [brown] Marron
    [red] Rouge
    [yellow] Jaune
   *[indigo] Indigo
  }
avatar-name = { $avatar ->
    [sunglasses] Lunettes de soleil
    [cowboy] Chapeau de cow-boy
    [party] Fête
    [glasses] Lunettes
    [halo] Auréole
    [stars] Yeux en étoiles
    [yum] Miam
    [wizard] Magicien
    [fairy] Fée
    [ghost] Fantôme
    [alien] Extraterrestre
    [rocket] Fusée
    [rainbow] Arc-en-ciel
    [sunflower] Tournesol
    [ball] Ballon
   *[smile] Sourire
  }

## Around every screen

tab-play = Jouer
tab-new-game = Nouveau jeu
tab-cards = Cartes
tab-progress = Progrès
who-playing = Qui joue :
who-unknown = Qui ?
who-change = Passer à { $name }
language = Langue
language-of-browser = Celle du navigateur
language-note = Les traductions ont été faites par un modèle d’IA. Aucune personne de langue maternelle ne les a relues.
try-again = Réessayer
reading-files = Lecture de { own-files }…
show-as-text = Afficher en texte
download-the-file = Télécharger le fichier
close-message = Fermer ce message
ask-give-up = Abandonner cette partie ?
ask-give-up-named = { $name }, tu abandonnes cette partie ?
ask-give-up-study = Les paires que tu as déjà jouées comptent quand même.
ask-give-up-yes = Oui, j’abandonne
ask-give-up-no = Continuer à jouer
ask-erase = Effacer pour toujours : { $thing } ?
ask-erase-all = Effacer les { $count } éléments pour toujours ?
ask-erase-why = On ne pourra pas revenir en arrière.
ask-erase-yes = Oui, effacer
ask-erase-no = Garder
ask-voice = Utiliser des voix en ligne ?
ask-voice-why = « { $voice } » n’est pas sur cet appareil. Ton navigateur envoie par internet chaque mot qu’il prononce au fabricant de la voix. Cela vaut pour toutes les listes sans voix ici, jusqu’à ce que tu l’arrêtes sur la page d’une liste.
ask-voice-yes = Oui, envoyer les mots
ask-voice-no = Rester en silence
ask-class = Est-ce une autre classe ?
ask-class-why = Ces élèves ne sont pas encore dans « { $title } ».
ask-class-new = Créer un autre bilan
ask-class-add = Les y ajouter
ask-scan = Scanne ceci avec l’appareil photo
ask-who-hands-in = Qui rend son travail ?
ask-challenge = Défie quelqu’un
ask-copy-text = Le texte
ask-copy-how = Copie ce texte, puis garde-le ou envoie-le. En le collant dans Cartes, tu le rouvres.
ask-copy-yes = Copier

## What the page says of what was just done

bad-link = Ce lien ne marche pas : { $why }. Voici une autre partie.
link-needs-list = Ce lien a besoin d’une liste, et tu n’as pas encore de cartes à toi. Ajoutes-en dans Cartes.
damaged-link = Ce lien ne marche pas : ses cartes sont coupées, abîmées ou trop nombreuses. Redemande-le. Voici une autre partie.
list-has-no-pair = Cette liste n’a pas encore de paire. Une paire a besoin d’un recto et d’un verso.
cannot-start = Cette partie ne peut pas commencer : { $why }.
list-gone = La liste de cette partie est supprimée ou vide. Voici une autre partie.
no-review = Impossible de revoir la partie : { $why }.
files-left-out = Laissé de côté ({ $names }) : { $why }.
bad-save = { $file } : { $why }.
bad-list = Impossible d’utiliser { $file } : { $why }.
bad-text = Impossible d’utiliser le texte : { $why }.
unknown-lines = { $file } n’est ni un historique ni une sauvegarde. Si un éditeur l’a enregistré, prends le fichier tel qu’il a été téléchargé.
one-picture-a-face = Une face reçoit une seule image. Les autres ont été ajoutées à la liste.
sounds-placed = Les mots de cette liste ont reçu { own-sounds }.
sounds-placed-new = La liste a reçu { own-sounds }. Ces noms n’y étaient pas, et sont de nouvelles paires à la fin : { $names }.
microphone-not-offered = Ce navigateur ne propose pas de micro ici. Ouvre la page comme fichier ou à une adresse https, ou choisis un fichier son.
microphone-refused = Le micro n’a pas été autorisé. Autorise-le dans les réglages du navigateur pour cette page, ou choisis un fichier son.
microphone-missing = Aucun micro n’a été trouvé, ou un autre logiciel s’en sert.
microphone-silent = On n’a rien entendu. Vérifie le micro et réessaie.
prompt-left-out = « { $text } » accompagne plusieurs images et a été laissé de côté.
media-left-out = Laissé de côté : { own-media }. C’est absent du fichier, illisible pour ce navigateur ou trop lourd pour la page.
no-cards-in-page = { $file } est une copie de cette page, sans cartes.
newer-backup = Cette sauvegarde vient d’une version plus récente de cette page. Ouvre-la là-bas.
too-much-for-link = Ces cartes ne tiennent pas dans un lien. Télécharge plutôt un paquet SCORM ou une copie de la page.
too-much-for-handout = Ces cartes sont trop lourdes pour être distribuées en une fois. La limite est de 2000 images, 2000 sons et 35 Mo en tout. Fais une liste plus petite.
link-copied = Le lien est copié. Colle-le maintenant dans un message.
drop-undone = Ces fichiers n’ont pas été gardés. Tu peux les déposer de nouveau.
nothing-to-hand-in = Termine d’abord une manche. Tu auras alors quelque chose à rendre.
shared = Tes résultats sont dans l’application que tu as choisie. Vérifie qu’ils arrivent bien à l’école.
not-shared = Rien n’a été rendu.
results-saved = Remets maintenant le fichier « { $file } » à ton ou ta prof. Il est dans tes téléchargements.
only-backups = Cette page a ses propres cartes. Le seul fichier qu’elle accepte est une sauvegarde.
not-kept = Cette partie est trop longue pour être gardée.
joined = { $games ->
    [one] { $games } partie ajoutée
   *[other] { $games } parties ajoutées
  }.
joined-people = { $games ->
    [one] { $games } partie ajoutée, jouée
   *[other] { $games } parties ajoutées, jouées
  } par { $names }.
nothing-to-join = Toutes ces parties étaient déjà là.
finished-before = Cette partie a déjà été terminée, et ne compte qu’une fois.
game-waits = C’est une autre partie. Pour continuer celle que vous partagez, reviens à la personne qui l’a commencée.
game-waits-named = C’est une autre partie. Pour continuer celle que vous partagez, reviens à { $name }.
restored = Restauré : { $people ->
    [one] { $people } personne
   *[other] { $people } personnes
  }, { $lists ->
    [one] { $lists } liste
   *[other] { $lists } listes
  } et { own-games }.
restored-reports = Progrès contient { $reports ->
    [one] { $reports } bilan
   *[other] { $reports } bilans
  } de cette sauvegarde.
restored-deleted = Le reste est dans la Corbeille, en bas de Cartes.
restored-damaged = La sauvegarde est abîmée ou coupée, et { $parts ->
    [one] { $parts } élément n’a pas pu être lu
   *[other] { $parts } éléments n’ont pas pu être lus
  }.
copied = Tu modifies maintenant ta propre copie, « { $title } ».
lost-changes = Le stockage de ce navigateur était bloqué ou plein : certains de tes derniers changements sont perdus.
unread-storage = Cette page ne sait pas lire une partie de ce qui est stocké ici. Elle n’y touche pas.
in-a-frame = Si aucun fichier n’a été enregistré, le site autour de cette page interdit les téléchargements. Ouvre la page dans son propre onglet.
warning-unstored = Non enregistré : le stockage de ce navigateur est bloqué ou plein. Tu peux continuer à jouer, mais télécharge une sauvegarde avant de fermer la page.
warning-partly-read = Le stockage de ce navigateur n’a pas répondu : il peut manquer des listes et des parties, ici et dans les téléchargements. Recharge la page.
warning-unsent = Le site de ton école n’a pas reçu tes résultats. Ils restent sur cet appareil : réessaie, ou appuie sur Rendre.
warning-missing-media = Non enregistré dans « { $title } » : { own-media }. Ajoute de nouveau les mêmes fichiers, ou retire ces paires.

## Reasons

why-too-large = trop gros
why-no-file = ce n’est pas un fichier lisible. Pour un dossier, dépose ses fichiers
why-picture = ce navigateur ne sait pas lire une telle image
why-heic = ce navigateur ne sait pas lire les photos HEIC. Exporte-les en JPEG
why-video = une carte ne peut pas montrer de vidéo
why-sound = c’est un son abîmé, ou que ce navigateur ne sait pas jouer
why-long-sound = trop long pour une carte, qui accepte 45 secondes ou 2 Mo de MP3
why-zip = c’est un .zip abîmé, ou placé dans un autre. Télécharge-le de nouveau, ou décompresse-le et dépose ses fichiers
why-locked = il demande un mot de passe. Décompresse le .zip et dépose ses fichiers
why-too-many-files = le .zip contient trop de fichiers : ni celui-ci ni les suivants n’ont été lus
why-crashed = il est abîmé ou trop gros. Ouvre-le dans son logiciel et enregistre-le de nouveau
why-no-reader = cette copie de la page est incomplète. Recharge-la, ou récupère-la de nouveau
why-handout = c’est le jeu lui-même, sans résultats. Ils viennent de son bouton Rendre
why-backup = c’est la sauvegarde de tout un appareil. Les résultats viennent du bouton Rendre
why-empty = il est vide
why-no-results = il n’a pas de résultats, ou il est abîmé

## Deleted things

thing-person = { $name }, avec ses parties
thing-unnamed-person = une personne sans nom, avec ses parties
thing-list = la liste « { $title } »
thing-empty-pair = une paire vide
thing-pair = la paire « { $pair } » de « { $title } »
thing-picture = l’image « { $name } » de « { $title } »
thing-sound = le son « { $name } » de « { $title } »
thing-round = une partie en { $rows } × { $columns } non terminée
thing-report = le bilan « { $title } »
thing-join = { own-games } ({ $names })
thing-gone = quelque chose qui n’est plus là
deleted = À la corbeille : { $thing }.
removed = Tu as retiré : { $thing }.
brought-back = Tu as récupéré : { $thing }.
bin = Corbeille
bin-counted = Corbeille ({ $count })
bin-empty = Il n’y a rien ici. Ce que tu supprimes attend ici jusqu’à ce que tu l’effaces.
bin-about = Tout cela attend ici jusqu’à ce que tu l’effaces.
bin-erase-all = Tout effacer pour toujours
bin-restore = Récupérer
bin-restore-thing = Récupérer : { $thing }
bin-erase = Effacer
bin-erase-thing = Effacer : { $thing }
keep = Mettre à l’abri
keep-about = Les personnes, les listes et les parties restent dans ce navigateur. Une sauvegarde est un fichier qui contient tout, à garder ou à emporter sur un autre appareil.
keep-restore = Restaurer une sauvegarde

## The board

caption-preview = Regarde bien !
caption-find = Trouve les paires
caption-second = Où est l’autre ?
caption-match = Une paire !
caption-miss = Pas une paire
caption-turn = À toi, { $name }
caption-again = Une paire ! { $name } rejoue
aside-pair = Cette carte forme une paire.
aside-mate = Voici l’autre.
aside-unseen = Essaie une carte que personne n’a vue.
aside-show-no-more = Retourne une carte déjà vue, et ne révèle rien.
aside-pass-to-end = Passe, et la partie finit sur ce score.
aside-pass = Passe : une nouvelle carte en dirait trop.
aside-found = Cette paire est trouvée. Choisis une autre carte.
aside-same-card = Choisis maintenant une autre carte.
aside-wait = Attends, { $name } joue.
aside-passed = { $name } passe.
aside-no-pass = Pour passer, il faut deux cartes déjà vues qui ne font pas une paire.
aside-listened = Choisis-la encore si c’est la bonne.
heard-new-game = Nouvelle partie.
heard-keys = Sur le plateau, les flèches vont de carte en carte, et Entrée ou Espace en retourne une.
heard-timed-preview = Toutes les cartes sont visibles un instant.
heard-preview = Toutes les cartes sont visibles. Choisis C’est bon pour les cacher.
heard-open = Toutes les cartes restent visibles.
heard-game = Memory. { $rules }
heard-study = Apprendre. { $rules }
the-board = Le plateau
card-label = Colonne { $column }, ligne { $row } : { $state ->
    [down] face cachée
    [seen] face cachée, déjà vue
   *[up] { $card }
  }{ $numbered ->
    [yes] , numéro { $number }
   *[no] {""}
  }
card-seen = vue
a-sound = un son
hear-it = Écouter
wait-title = Un instant
wait-text = Tes parties sont en cours de lecture.
occasion-practice = Entraînement : pas de record
occasion-earlier = La partie d’un autre jour
occasion-rival = Bats { $name } : { $result }
occasion-challenge = À battre : { $result }
to-win = Pour gagner :
to-win-at-least = Pour gagner, au moins :
to-win-pair = La paire
to-win-unseen = Nouvelle carte
to-win-seen = Carte vue
# Any number fits.
seat-found = { own-found }
seat-helped = a un coup de pouce
unmute = Remettre le son
mute = Couper le son
full-screen = Plein écran
leave-full-screen = Quitter le plein écran
play-ready = C’est bon
play-go-on = Continuer
play-hint = Indice
play-pass = Passer
play-stop = Arrêter
play-give-up = Abandon
play-stop-practice = Arrêter l’entraînement
play-challenge = Défier
review = Revoir

## The end of a game

end-record = Nouveau record !
end-your-stars = Tu gagnes { own-stars }.
end-stars = { $name } gagne { own-stars }.
end-to-beat = Le résultat à battre était de { $result }.
end-tie = Égalité !
end-you-beat = Tu as battu { $name } !
end-you-win = Tu as gagné !
end-rival-wins = { $name } gagne !
end-friend-wins = Ton adversaire gagne !
end-friend = Ton adversaire
end-no-result = Pas de résultat
end-hinted = Sans indice, tu pourrais en avoir trois.
end-nothing-forgotten = Rien d’oublié !
end-three-stars = Quelle mémoire !
end-two-stars = Bien retenu !
end-one-star = Retiens plus de cartes pour avoir plus d’étoiles.
end-back-to-review = Revoir la partie
end-again = Rejouer
end-bigger = Essaie { $rows } × { $columns }
stars-earned = { $earned ->
    [one] { $earned } étoile
   *[other] { $earned } étoiles
  } sur 3
stars-about = Une partie en rapporte jusqu’à trois, si tu retiens où étaient les cartes. La malchance n’en enlève aucune.
challenge-about = L’autre personne reçoit les mêmes cartes aux mêmes places, puis voit les deux résultats.
challenge-too-much = Ces cartes ne tiennent pas dans un lien. Envoie plutôt une copie de la page.
challenge-not-hosted = Cette page est un fichier sur ton appareil, son lien ne s’ouvre donc qu’ici. Pour quelqu’un d’autre, envoie une copie de la page.
challenge-link = Le lien
challenge-copy = Copier le lien
challenge-download = Télécharger une copie

## The review

look-practise = Rejouer d’ici
look-next-slip = Erreur suivante
look-done = Terminer
look-takes-back = En rejouant, tu reprends ce coup.
look-before-first = Avant la première carte.
look-turn = Tour { $turn }.
look-turn-at = Tour { $turn }, { $place }.
look-better-at = Il y avait une meilleure carte, { $place }.
look-seen = Déjà vue
look-the-slip = L’erreur
look-better = Meilleure carte
look-flip = Coup
look-previous = Coup précédent
look-next = Coup suivant
look-turns = Tours à prévoir en tout
look-chance = Chances de gagner pour { $name }
look-before = Avant
look-slip = Erreur
look-bots-slip = Erreur du robot
look-luck = Hasard
look-after = Après
look-none = rien
look-whole = Toute la partie
look-tests = Épreuves de mémoire réussies : { $passed } sur { $tests }.
look-tests-named = Épreuves de mémoire réussies par { $name } : { $passed } sur { $tests }.
look-tests-about = Pour les étoiles, chaque oubli est une épreuve ratée. Une paire avec indice et la dernière paire ne sont pas des épreuves.
look-chart-turns = Tours à prévoir en tout : plus c’est bas, mieux c’est. Les traits rouges épais sont des erreurs, le reste est du hasard.
look-chart-chance = Les chances de gagner. Les traits rouges épais sont des erreurs.
look-chart-pairs = Paires trouvées. Les points marquent les erreurs.

## How to win

win-about = Chaque carte que tu retournes aide aussi ton adversaire. Entre deux bonnes mémoires, celle qui en montre moins au bon moment gagne.
win-count = Compte les paires cachées
win-count-how = Une paire est cachée tant que personne n’a vu aucune de ses cartes. Avant chaque tour, prends les paires qui restent, moins les cartes que tu connais.
win-count-example = S’il reste 7 paires et que tu connais 3 cartes, 4 paires sont cachées. C’est un nombre pair.
win-take = Prends chaque paire que tu connais
win-take-why = Cela passe avant les autres règles, même au milieu d’un tour.
win-even = Pair ? Une nouvelle carte, puis une déjà vue
win-even-why = Une deuxième nouvelle carte aiderait ton adversaire plus que toi. Au premier tour, aucune carte n’a été vue : retournes-en deux nouvelles.
win-odd = Impair ? Deux nouvelles cartes
win-odd-why = Joue comme tout le monde.
win-one = Une seule ? Passe, sauf si tu perds
win-one-why = Retourner une nouvelle carte maintenant, c’est sans doute offrir tout le reste. Si vous passez sans arrêt, la partie finit sur ce score. Alors si tu perds, prends le risque.
win-card-new = neuve
win-card-seen = vue
win-card-pair = paire
win-proof = Jusqu’où cela te mène
win-proof-figures = Contre le robot parfait en 4 × 4, en n’oubliant rien et en prenant seulement les paires, on marque 38 points en 100 parties. Avec les quatre règles, c’est 50, et personne ne peut espérer mieux.
win-proof-method = Une victoire vaut un point, une égalité un demi. Ces chiffres viennent de 100 000 parties simulées, où une paire permettait de rejouer. Si tu oublies des cartes, travaille cela d’abord.
win-play = Jouer contre le robot parfait

## New game

new-faces = Ce qu’elles montrent
theme-numbers = Nombres
theme-letters = Lettres
theme-animals = Animaux
theme-food = Aliments
theme-vehicles = Véhicules
theme-sea = Mer
theme-shapes = Formes
theme-toys = Jouets
theme-garden = Jardin
new-aloud = Dire chaque carte à voix haute
new-aloud-off = Non
new-aloud-on = Oui
new-purpose = Pour quoi faire
new-size = Combien
new-size-all = { $rows } × { $columns }, toutes ({ $pairs })
new-rules = Règles
new-sight = Les cartes
new-hidden = Face cachée
new-preview = Un coup d’œil d’abord
new-open = Toujours visibles
new-after-match = Après une paire
new-go-again = On rejoue
new-next-player = Le tour passe
new-delay = Un raté reste visible
new-moment = Un instant
new-four-seconds = 4 secondes
new-until-asked = Jusqu’à mon signal
new-backs = Pour annoncer une carte
new-plain = Dos sans numéro
new-numbered = Dos numérotés
new-left = Parties en cours
new-left-game = { $rows } × { $columns } : { $score }
new-left-list = { $title }, { $rows } × { $columns } : { $score }
new-resume = Continuer
new-delete = Supprimer
new-download = Télécharger cette partie
new-open-save = Ouvrir une partie enregistrée
seats = Qui joue
seats-learner = Qui apprend
seats-other-learner = Pour quelqu’un d’autre, touche l’image en haut de la page.
seats-add-person = + Personne
seats-add-bot = + Robot
seats-player = Place { $number }
seats-name = Nom à la place { $number }
seats-remove = Retirer la place { $number }
seats-colour = Couleur de la place { $number }
seats-help = Coup de pouce
seats-help-for = Coup de pouce pour la place { $number }
seats-help-about = Avec un coup de pouce, l’autre carte de la paire gigote si elle a déjà été vue. Cela compte comme un indice.
seats-someone-new = Quelqu’un d’autre
seats-even-bot = Robot : à ton niveau
seats-recall-bot = Robot : réglable
seats-level-bot = Robot : { $level }
seats-recall = Mémoire { $recall }

## People

people = Qui joue ?
people-edit = Modifier
people-edit-named = Modifier : { $name }
people-add = Ajouter quelqu’un
people-games-stay = Les parties que tu as déjà jouées restent à toi.
people-back = Retour au jeu
people-everyone = Tout le monde
people-looks = Nom et image
people-picture = Image
people-delete = Supprimer cette personne
people-start = Commencer à jouer
people-play-as = C’est { $name } qui joue

## Study

meet-count = Nouvelle paire { $number } sur { $all }
meet-heard = Nouvelle paire { $number } sur { $all } : { $front } va avec { $back }.
meet-hear-again = Réécouter
meet-hear = Écouter le son
meet-next = Suite
meet-back = Retour
meet-skip = Passer
meet-skip-why = Je les connais déjà
study-correction = Ces deux-là vont ensemble
study-day-done = Fini pour aujourd’hui !
study-more = Il reste du travail
study-all-right = Tout est juste !
study-round-done = Manche terminée
study-round-stopped = Manche arrêtée
study-known = { $pairs ->
    [one] { $pairs } acquise
   *[other] { $pairs } acquises
  }
study-learning = { $pairs } en cours
study-new = { $pairs ->
    [one] { $pairs } nouvelle
   *[other] { $pairs } nouvelles
  }
study-missed = Ratées
study-keep-going = Continuer
study-next-round = Manche suivante
words-game = Le jeu
words-about = Une paire est acquise quand tu la trouves sans l’avoir vue juste avant. Elle s’oublie si tu la laisses trop longtemps.
words-hardest = Les plus difficiles
# Any number fits.
words-missed = ratée dans { $missed ->
    [one] { $missed } manche
   *[other] { $missed } manches
  } sur { $rounds }
words-learning = En cours ({ $pairs })
words-known = Acquises ({ $pairs })
words-new = Nouvelles ({ $pairs })
words-cut = Voici les { $count } premières.
words-new-a-day = Nouvelles paires par jour

## Voices

silence-no-language = Pour entendre les mots, indique la langue de chaque côté de la liste.
silence-no-voice = Pas de son en { $language } : cet appareil n’a pas de voix pour cette langue.
silence-neither = Cet appareil n’a de voix ni en { $language } ni en { $other }, il ne peut donc pas dire les mots.
silence-online = Pas de son en { $language } : cet appareil n’a qu’une voix en ligne pour cette langue.
silence-failed = Pas de son en { $language } : la voix n’a pas marché.
voice-use = L’utiliser…
voice-online = Une voix en ligne dit ces mots.
voice-stop = Ne plus l’utiliser
by-ear = Jouer à l’oreille
by-ear-off = Non
by-ear-fronts = Écouter les rectos
by-ear-backs = Écouter les versos
by-ear-about = Ces cartes ne montrent leurs mots qu’une fois trouvées, ou quand une erreur est corrigée. Celle qu’on ne peut pas entendre garde ses mots.

## Lists

shelf = Tes listes
shelf-new = Une nouvelle liste
shelf-paste = Tape ou colle une liste, une paire par ligne
shelf-example =
    chien - dog
    chat - cat
shelf-file = Choisir un fichier
shelf-pictures = Choisir des images
shelf-empty = Créer une liste vide
shelf-drop = Ou dépose-les sur cette page : Excel, Word, CSV, Anki, Quizlet, Markdown, images ou sons. Ils sont lus sur ton appareil, et ne sont envoyés nulle part.
shelf-add = Les ajouter
shelf-make = Créer la liste
shelf-languages = { $front } – { $back }
shelf-done = fini pour aujourd’hui
shelf-left = { $pairs } pour aujourd’hui
shelf-guest = Liste reçue
shelf-part = { $title } ({ own-pairs })
edit-guest = Cette liste est arrivée avec un lien ou un devoir. La modifier crée une copie à toi.
edit-play = Jouer
edit-delete = Supprimer cette liste
edit-title = Donne-lui un titre
edit-no-language = Non précisé
edit-fronts-in = Rectos en
edit-backs-in = Versos en
edit-match = Chaque image va avec
edit-same-picture = La même image
edit-file-name = Le nom de son fichier
edit-case = Des mots qui ne diffèrent que par les majuscules sont
edit-case-same = Pareils
edit-case-different = Différents
edit-find = Chercher un mot
edit-add = Ajouter à cette liste
edit-paste = Tape ou colle d’autres paires
edit-add-file = Ajouter un fichier
edit-add-pictures = Ajouter des images
edit-drop = Un fichier déposé ici rejoint cette liste, et une image ou un son déposé sur une face y reste. Les sons comme chien.mp3 trouvent leur mot.
rows = Les paires
rows-shared = La paire { $number } a aussi l’une de ces faces : celle-ci ne sert donc que pour apprendre.
rows-incomplete = Il lui faut un recto et un verso pour être jouée.
rows-more = Voir plus (encore { $count })
rows-add = Ajouter une paire
rows-none-found = Aucune paire n’a ce mot.
rows-note-for = Note pour la paire { $number }
rows-note = Note de la paire { $number }
rows-note-example = Prononciation ou exemple
rows-sounds = Sons de la paire { $number }
rows-remove = Retirer la paire { $number }
rows-words = Des mots, si tu veux
rows-front = Recto
rows-back = Verso
own-side = { $side ->
    [front] recto
   *[back] verso
  } de la paire { $number }
rows-face = { $side ->
    [front] Recto
   *[back] Verso
  } de la paire { $number }
rows-add-picture = Ajouter une image
rows-picture-for = Image pour le { own-side }
rows-remove-picture = Retirer l’image « { $name } »
rows-remove-picture-from = Retirer l’image « { $name } » du { own-side }
rows-play-sound = Jouer le son du { own-side }
rows-remove-sound = Retirer le son du { own-side }
rows-speak = { rows-face } : parle maintenant
rows-wait = { rows-face } : en attente du micro
rows-record = Enregistrer
rows-stop = Arrêter
rows-listen = Écouter
rows-sound-file = Fichier son
read-file = { $file } a donné { own-pairs }.
read-text = Le texte a donné { own-pairs }.
read-shared-face = La ligne { $line } a une face que la ligne { $earlier } a aussi.
read-close = Fermer ces remarques
read-sheet = Feuille
read-more = { $notes ->
    [one] { $notes } autre remarque
   *[other] { $notes } autres remarques
  }
read-another-way = Lire autrement
read-first-row = La première ligne
read-guess = Deviner
read-header = Est un en-tête
read-pair = Est une paire
read-columns = Colonnes
read-separator = Séparateur
read-separator-example = = ou tab
read-encoding = Encodage
read-guess-again = Deviner de nouveau

## Handing out

out = Distribuer { $title }
out-no-pair = Cette liste n’a pas encore de paire. Une paire a besoin d’un recto et d’un verso.
out-opens-as = Elles s’ouvrent pour
out-pairs = Paires par partie
out-language = Langue de la page
out-own-language = Celle de chaque élève
out-game-about = Les cartes sont face cachée. Tu vois qui a joué, mais pas quels mots sont acquis.
out-nothing-new = Sans nouvelles paires par jour, les élèves qui n’ont pas encore cette liste n’auront rien à faire.
out-study-about = Les élèves découvrent les mots, puis les associent. Un mot est acquis une fois trouvé un autre jour : laisse-leur donc au moins deux jours.
out-preview = Voir comme les élèves
out-any-device = Pour tous les appareils, iPad compris.
out-platform = Sur la plateforme de l’école
out-platform-game = Ajoute le .zip à Moodle, Canvas ou équivalent comme activité SCORM. Tu sauras automatiquement qui a joué toutes les paires.
out-platform-study = Ajoute le .zip à Moodle, Canvas ou équivalent comme activité SCORM. Tu sauras automatiquement qui a joué toutes les paires, et ce que chaque élève sait.
out-scorm = Télécharger un paquet SCORM
out-link = Par un lien ou un code QR
out-link-how = Les élèves appuient sur Rendre et t’envoient un fichier.
out-link-make = Créer un lien
out-link-not-here = Pas d’ici.
out-link-no-address = Cette page n’a pas d’adresse web, son lien ne s’ouvrirait donc chez personne d’autre. La personne qui gère le site de l’école peut l’y mettre.
out-link-field = Le lien, à coller dans un message
out-code = Le lien en code QR
out-code-large = Voir le code en grand
out-code-too-long = Ce lien est trop long pour un code QR.
out-file = En fichier
out-file-for = Pour les ordinateurs seulement.
out-file-how = Il peut ne pas fonctionner sur un iPad, un téléphone ou dans l’aperçu d’une plateforme. Les élèves appuient sur Rendre et t’envoient un fichier.
out-file-download = Télécharger une copie de la page
out-paper = Sur papier
out-paper-for = Pour la table.
out-paper-how = Des cartes à découper, avec un dos si tu veux.
out-paper-print = Imprimer les cartes
paper = Cartes à découper
paper-backs = Dos
paper-blank = Blancs
paper-pattern = Avec un motif
paper-both-sides = Imprime en recto verso, sur le bord long. Le motif empêche de voir les mots par transparence.
paper-parts = Cette liste s’imprime en plusieurs fois
paper-part = Paires { $first } à { $last }
paper-cut = Trop de texte, coupé par … ({ $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
  }) : { $names }.
paper-shared = Une face qu’une autre paire a aussi, d’où plusieurs bonnes réponses ({ own-pairs }) : { $names }.
paper-sounds = Un son, dont le papier ne garde que le nom ({ own-pairs }) : { $names }.

## The pupil's view

hand-in = Rendre
pupil-not-you = Pas toi ?
pupil-best = Record : { $score }
pupil-not-now = Pas maintenant
task-sent = L’école a reçu tes résultats.
own-new-pairs = { $pairs ->
    [one] { $pairs } nouvelle paire
   *[other] { $pairs } nouvelles paires
  }
task-tomorrow = Joue demain : encore { own-new-pairs }.
task-again = Rejoue : encore { own-new-pairs }.
task-file-ready = Ton fichier est prêt. Pense à l’envoyer.
task-hand-in = Appuie maintenant sur Rendre.
task-study-hand-in = Fais les paires du jour, puis appuie sur Rendre.
task-game-hand-in = Trouve les paires, puis appuie sur Rendre.
task-study = Fais les paires jusqu’à finir le travail du jour.
task-game = Trouve toutes les paires.
preview = Aperçu
preview-about = Voici ce que voient les élèves. Rien n’est gardé ici.
preview-end = Quitter l’aperçu

## Progress

progress-none = Aucune partie pour l’instant. Termines-en une, et tes records apparaîtront ici.
progress-recall = Mémoire : { $recall } sur 100
progress-words = Mots
progress-words-of = Mes mots : { $title }
progress-study = Apprendre { $title }
progress-history = Ton historique
progress-history-about = Un fichier avec tes parties, pour un autre appareil ou pour le programme.
progress-download = Télécharger mon historique
progress-added = Parties ajoutées
progress-remove = Retirer
progress-remove-thing = Retirer : { $thing }
progress-class = Pour une classe
progress-class-about = Dépose sur cette page les fichiers rendus par les élèves, ou un .zip qui les contient, pour obtenir le bilan de la classe.
progress-open-histories = Ouvrir les travaux rendus
progress-another-class = Créer une autre classe
progress-open = Ouvrir
progress-open-report = Ouvrir { $title }
hardest = Paires les plus difficiles
hardest-table = Les paires les plus difficiles
hardest-pair = Paire
hardest-missed = Ratée
hardest-confused = Confondue avec

## A class's report

report-being-read = Un instant : les parties sont en cours de lecture.
report-add-files = Ajouter des fichiers
report-add-to-own = Ajouter ces parties aux miennes
report-delete = Supprimer ce bilan
report-drop = Dépose ici les fichiers des élèves, ou un .zip qui les contient.
report-files = Les fichiers
report-read-in-full = { $files ->
    [one] { $files } fichier lu
   *[other] { $files } fichiers lus
  } en entier
report-undo-drop = Retirer ces fichiers
receipt-left-out = Laissé de côté : { $why }.
receipt-no-round = Il ne contient aucune manche.
receipt-nothing-new = Rien de nouveau : le bilan avait déjà { own-rounds } ({ $names }).
receipt-added = { $rounds ->
    [one] { $rounds } manche ajoutée
   *[other] { $rounds } manches ajoutées
  } ({ $names }).
receipt-had-more = Le bilan en avait déjà { $count } de plus.
receipt-bots = robots
receipt-renamed = Dans un autre fichier, cette personne s’appelle { $name }. Si ce sont deux élèves, leurs parties ont été jouées sous un même profil, sur un appareil partagé.
receipt-also-from = { $name } a rendu les mêmes manches.
receipt-row-left-out = Tu as exclu du bilan la ligne de cette personne.
receipt-other-class = Les fichiers précédents de cette personne sont dans « { $title } ».
report-who = Qui a joué
report-list = Liste
report-all-cards = Toutes les cartes
report-days = Période
report-this-week = Cette semaine
report-last-week = La semaine dernière
report-two-weeks = Ces deux semaines
report-all-days = Tous les jours
report-other-days = D’autres jours
report-from = Du
report-to = Au
# Any number fits.
report-summary = { $played ->
    [one] { $played } élève sur { $pupils } a
   *[other] { $played } élèves sur { $pupils } ont
  } joué avec { $of_list ->
    [yes] { $title }
   *[no] des cartes
  }{ $span ->
    [between] {" "}du { $since } au { $until }
    [since] {" "}depuis le { $since }
    [until] {" "}jusqu’au { $until }
   *[all] {""}
  }.
report-known-about = Un nouveau mot est acquis une fois trouvé un autre jour, ou tout de suite si l’élève passe sa présentation. Il s’oublie s’il est laissé pendant des semaines.
report-games-about = Ces manches étaient des parties face cachée, qui ne montrent pas quels mots sont acquis.
report-off-the-shelf = Cette liste n’est pas dans Cartes. Elle contient donc les paires que quelqu’un a jouées, anciennes et nouvelles versions à part.
report-other-rounds = Leurs manches datent d’autres jours.
report-show-last-week = Voir la semaine dernière
report-show-all = Voir tous les jours
report-nothing = Rien de rendu :
report-nothing-these-days = Rien de rendu pour ces jours :
report-only-given-up = Seulement des manches abandonnées :
report-pupils = Les élèves
report-last-played = Dernière fois
report-rounds = Manches
report-given-up = Abandons
report-known = Acquises
report-met = Vues
report-known-of-met = Acquises, sur les vues
report-plus-given-up = +{ $rounds ->
    [one] { $rounds } abandon
   *[other] { $rounds } abandons
  }
report-never = jamais
report-same-name = Le même nom dans deux fichiers, c’est
report-one-pupil = Une personne
report-two-pupils = Deux personnes
report-rows = Réunir deux lignes, en renommer ou en exclure une
report-rows-about = Une personne qui a joué sur deux appareils a deux lignes.
report-choose-row = Choisis une ligne
report-this-row = Cette ligne
report-call-it = Nouveau nom
report-same-as = Même personne que
report-join = Les réunir
report-leave-out = Exclure cette ligne
report-is-left-out = La ligne « { $name } » est exclue.
report-is-joined = La ligne « { $name } » est réunie à « { $other } ».
report-is-joined-elsewhere = La ligne « { $name } » est réunie à une autre.
report-undo = Annuler : { $what }
grid = Qui sait quoi : { $title }
grid-table = Élèves et paires, tableau { $number }
grid-cut = Voici les { $shown } premières sur { own-pairs }. Le CSV les contient toutes.
grid-cell = { $name } : { $state }
grid-known = acquise
grid-learning = en cours
grid-missed = ratée la dernière fois
grid-new = pas encore vue
