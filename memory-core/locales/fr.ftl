### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### Glossary, for "tu": card carte, pair paire, flip retourner, turn tour, mate jumelle, face face, hint indice, pass passer,
### slip erreur, par repère, recall mémoire, round manche, study apprendre, known acquise, hand in rendre, history historique, pupil élève.

## The language

language-name = Français
language-direction = ltr
format-decimal = ,
format-thousands = {"\u202F"}
format-percent = { $number } %
format-date = DD/MM/YYYY
format-comma = {", "}
format-semicolon = {"\u00A0; "}
format-sentence-gap = {" "}
format-and = { $others } et { $last }

## Counts

own-pairs = { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
  }
own-turns = { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
  }
own-games = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
  }
own-rounds = { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
  }
own-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
  }
own-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
  }
own-hints = { $hints ->
    [one] { $hints } indice
   *[other] { $hints } indices
  }
own-cost = { $cost ->
    [0] moins de 0,01 tour
    [one] { $cost } tour
   *[other] { $cost } tours
  }

## Names that a game gives

name-player = Anonyme
name-player-numbered = Anonyme { $number }
name-bot = Robot ({ $level })
name-bot-numbered = Robot { $number } ({ $level })
name-guest = { $owner } ({ $guest })
level-random = au hasard
level-easy = facile
level-medium = moyen
level-hard = difficile
level-perfect = parfait
level-even = à ton niveau

## Faces and places

face-quoted = « { $face } »
face-heard = un son
face-picture = image : { $name }
face-sound = son : { $name }
place-number = numéro { $number }
place-short = ({ $first }, { $second })
place-column-first = colonne { $column }, ligne { $row }
place-row-first = ligne { $row }, colonne { $column }

## The board

board-size = Le plateau a { $columns ->
    [one] { $columns } colonne
   *[other] { $columns } colonnes
  } et { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
  }.
# Any number fits.
board-all-down = Les { $cards } cartes sont face cachée.
board-other-row-down = L’autre ligne est face cachée.
board-other-rows-down = Les autres lignes sont face cachée.
board-row = Ligne { $row } : { $shown ->
    [none] tout est face cachée
    [some] { $cards } ; le reste est face cachée
   *[all] { $cards }
  }.
board-column = Colonne { $column } : { $shown ->
    [none] tout est face cachée
    [some] { $cards } ; le reste est face cachée
   *[all] { $cards }
  }.
board-in-column = colonne { $column }, { $card }
board-in-row = ligne { $row }, { $card }
card-front = recto { $face }
card-back = verso { $face }
card-turned = { $face }, tout juste retournée
card-matched = { $face }, trouvée
left-pairs = Il reste { own-pairs }.
left-all-pairs = Il reste { own-pairs } : aucune n’est encore trouvée.
left-whole-row = Ligne { $row } : toutes.
left-in-column = Ligne { $row } : colonne { $column }.
left-in-columns = Ligne { $row } : colonnes { $columns }.

## The state of play

own-found = { $found ->
    [one] { $found } paire
   *[other] { $found } paires
  } sur { $pairs }
# Any number fits.
status-alone = { $stage ->
    [over] Partie finie après { own-turns }
    [you] Tour { $turn } | à toi
   *[other] Tour { $turn } | { $name } joue
  } | { own-found }
status-several = { $stage ->
    [over] Partie finie après { own-turns }
   *[other] Tour { $turn } | { $name } joue
  } | { $scores }
status-score = { $name } : { $score }
turn-yours = C’est à toi.
turn-of = C’est { $name } qui joue.
in-hand = La première carte est retournée : { $face }, { $place }.
# Any number fits.
score-alone = { own-found } en { own-turns }.
score-several = Scores après { own-turns } : { $scores }.

## A flip

own-flip = { $you ->
    [yes] Tu { $open ->
        [yes] choisis
       *[no] retournes
      }
   *[no] { $name } { $open ->
        [yes] choisit
       *[no] retourne
      }
  } { $face }, { $place }
flip-first = { own-flip }.
flip-miss = { own-flip } : ça ne va pas avec { $other }.{ $then ->
    [over] {" "}La partie est finie.
    [next] {" "}C’est { $next } qui joue.
   *[nothing] {""}
  }
flip-match = { own-flip } : une paire{ $alike ->
    [yes] {""}
   *[no] {" "}avec { $other }
  } !{ $then ->
    [over] {" "}La partie est finie.
    [next] {" "}C’est { $next } qui joue.
    [again] {" "}{ $next } rejoue.
   *[nothing] {""}
  }
flip-pass = { $name } passe, car continuer aiderait davantage l’adversaire.
flip-pass-to-end = { $name } passe pour finir la partie, car continuer serait plus risqué.
correction = { $face } va avec { $other }, { $place }.
event-conceal = Les deux cartes sont de nouveau cachées.
event-put-back = La carte est de nouveau cachée, { $place }.
event-end-preview = Les cartes sont mises face cachée.
event-your-time = Ton temps est écoulé.
event-time = Le temps est écoulé pour { $name }.
event-you-resign = Tu abandonnes.
event-resign = { $name } abandonne.
event-your-hint = Tu prends un indice.
event-hint = { $name } prend un indice.
countdown = Encore { own-turns } sans nouveauté : trouve une paire ou retourne une nouvelle carte, sinon la partie s’arrête.

## The result

result-unfinished = Partie non terminée.
result-cleared = Tout est trouvé : { own-pairs } en { own-turns }.
# Any number fits.
result-found = { own-found } en { own-turns }.
result-scores = Scores : { $scores }
result-you-resigned = Tu as abandonné.
result-resigned = { $name } a abandonné.
result-several-resigned = { $names } ont abandonné.
result-stalled = La partie est bloquée : { own-turns } de suite sans paire ni nouvelle carte.
cheer-cleared = Bravo !
cheer-stalled = Bien essayé !
cheer-several = Belle partie ! Merci d’avoir joué.
result-winner = { $name } gagne !
result-draw = Égalité entre { $names }.
par-open = Le repère est de { own-turns } : un par paire.
par-you-beat = Tu as fait mieux que le repère : même une mémoire parfaite a besoin de { own-turns } en moyenne.
par-beaten = C’est mieux que le repère : même une mémoire parfaite a besoin de { own-turns } en moyenne.
par = Repère : même une mémoire parfaite a besoin de { own-turns } en moyenne.

## Answers

hint-game-over = La partie est finie.
hint-not-now = C’est { $name } qui joue. Redemande à ton tour.
hint = Indice{ $for_another ->
    [yes] {" "}pour { $name }
   *[no] {""}
  } : essaie { $place } ; { $reason ->
    [any] cette carte en vaut une autre, redemande ensuite pour sa jumelle
    [mate] c’est la jumelle de ta première carte
    [seen-pair] les deux cartes de cette paire ont déjà été vues
    [seen-mate] la jumelle de ta première carte a été vue là
    [show-no-more] c’est une carte déjà vue, et une nouvelle aiderait l’adversaire
    [pass] passe avec deux cartes déjà vues, car continuer aiderait l’adversaire
    [pass-to-end] passe avec deux cartes déjà vues, pour finir sur ce score
   *[unseen] cette carte n’a pas encore été vue
  }.
odds-pair = Contre le meilleur jeu, la paire donne { $chance } de chances de gagner.
odds-unseen = Contre le meilleur jeu, une nouvelle carte donne { $chance } de chances de gagner.
odds-seen = Contre le meilleur jeu, une carte déjà vue donne { $chance } de chances de gagner.
no-pass = Pour passer, on retourne deux cartes déjà vues qui ne vont pas ensemble, et il n’y en a pas encore.
rules-open = Choisis deux cartes qui vont ensemble. Une paire rapporte un point{ $then ->
    [again] {" "}et tu rejoues
    [next] {" "}et le tour passe
   *[nothing] {""}
  }.
rules-hidden = Retourne deux cartes. Une paire reste visible{ $then ->
    [again] {" "}et tu rejoues
    [next] {" "}et le tour passe
   *[nothing] {""}
  } ; sinon, on les cache de nouveau.
refusal-column = C’est en dehors du plateau : les colonnes vont de 1 à { $columns }.
refusal-row = C’est en dehors du plateau : les lignes vont de 1 à { $rows }.
refusal-same-card = C’est deux fois la même carte, { $place } : choisis-en deux différentes.
refusal-matched = Cette carte est déjà trouvée, { $place } : choisis-en une autre.
refusal-game-over = C’est impossible : la partie est finie.
refusal-miss-showing = C’est impossible : il faut d’abord cacher les deux cartes.

## The review of a game

own-has = { $you ->
    [yes] Tu as
   *[no] { $name } a
  }
own-has-within = { $you ->
    [yes] tu as
   *[no] { $name } a
  }
own-seen-on = { $seen_on ->
    [0] au début
   *[other] au tour { $seen_on }
  }
step-first = { own-has } d’abord retourné { $face }.
step-match = { own-has } retourné { $face } : une paire !
step-miss = { own-has } retourné { $face } : ça ne va pas avec { $other }.
slip-missed-mate = Tour { $turn } : { $you ->
    [yes] tu avais
   *[no] { $name } avait
  } vu { $alike ->
    [yes] l’autre { $face }
   *[no] { $face }
  } { own-seen-on }, { $place }.
slip-missed-pair = Tour { $turn } : { $you ->
    [yes] tu pouvais
   *[no] { $name } pouvait
  } prendre une paire déjà vue, { $place } et { $other_place }.
slip-seen-card = Tour { $turn } : { own-has-within } retourné une carte vue { own-seen-on }, { $place }. Une nouvelle valait mieux.
slip-showed-too-much = Tour { $turn } : { own-has-within } montré une nouvelle carte, { $place }. Une carte déjà vue en disait moins.
slip-missed-pass = Tour { $turn } : { own-has-within } retourné une carte, { $place }. Il valait mieux passer avec deux cartes déjà vues.
slip-cost = Cela a coûté { own-cost }.
slip-hardly = Cela n’a presque pas changé les chances de gagner.
slip-chance = Les chances de gagner sont tombées de { $from } à { $to }.
luck-bad = La malchance a coûté { own-cost }.
luck-good = La chance a fait gagner { own-cost }.
luck-bad-chance = Malchance pour { $name } : ses chances sont passées de { $from } à { $to }.
luck-good-chance = Coup de chance pour { $name } : ses chances sont passées de { $from } à { $to }.
review-nothing = Aucune carte n’a été retournée, il n’y a donc rien à revoir.
review-hints = { own-has } pris { own-hints }. Les cartes trouvées avec un indice ne comptent pas comme retenues.
review-more = Et encore { $count } du même genre.
review-with-help = Aucune erreur, avec de l’aide.
review-no-mistakes = Aucune erreur : chaque carte était la meilleure avec ce qu’on savait.
review-nobody-missed = Personne n’a raté une paire déjà vue.
own-luck = { $luck ->
    [0] moins de 0,01 tour
    [one] { $luck } tour
   *[other] { $luck } tours
  }
review-memory-and-luck = { $memory ->
    [helped] Aucun tour n’a été perdu
    [perfect] La mémoire a été parfaite
   *[slips] Les oublis ont coûté { own-cost }
  }, et { $fortune ->
    [bad] la malchance a coûté { own-luck }
    [good] la chance a fait gagner { own-luck }
   *[even] la chance n’a joué aucun rôle
  }.
review-sum = Avec un repère de { $par ->
    [one] { $par } tour
   *[other] { $par } tours
  }, cela donne { own-turns } de jeu{ $finished ->
    [yes] {""}
   *[no] , et encore { own-cost } à prévoir
  }.
review-best-cards = { $name } a choisi la meilleure carte { $best } fois sur { $flips ->
    [one] { $flips } essai
   *[other] { $flips } essais
  }.
review-even-luck = La chance était à peu près partagée.
review-luck-with = { $name } a eu plus de chance.
# Any number fits.
review-mates = { own-has } retenu { $found ->
    [one] { $found } jumelle déjà vue
   *[other] { $found } jumelles déjà vues
  } sur { $shown }.
chart-lost = Tours perdus, tour par tour :
chart-chance = Chances de gagner pour { $name }, tour par tour :
chart-turn = tour

## After a round

time-seconds = { own-seconds }
time-minutes = { own-minutes }
time-both = { own-minutes } { own-seconds }
kind-hidden = { $rows } × { $columns }
kind-preview = { $rows } × { $columns } avec coup d’œil
kind-open = { $rows } × { $columns } face visible
round-took = Cela a pris { $time }.
best-first = Ton premier record en { $board } : { own-turns }.
best-turns = Nouveau record en { $board } : { own-turns } au lieu de { $turns_before } !
best-time = Nouveau record en { $board } : { $time } au lieu de { $before } !
best-both = Nouveau record en { $board } : { own-turns } au lieu de { $turns_before }, et { $time } au lieu de { $before } !
tally-none-cleared = Après { own-rounds } : aucun plateau terminé pour l’instant.
tally-average = Après { own-rounds } : { own-turns } en moyenne.
tally-average-of = Après { own-rounds } : { own-turns } en moyenne pour { $boards ->
    [one] { $boards } plateau terminé
   *[other] { $boards } plateaux terminés
  }.
tally-results = Après { own-rounds } : { $results }.
tally-wins = { $name } { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
  }
tally-draws = { $draws ->
    [one] { $draws } égalité
   *[other] { $draws } égalités
  }
deal-even = D’après tes dernières parties, le robot à ton niveau a une mémoire de { $recall }.
deal-even-unknown = Comme tu n’as pas encore joué, le robot à ton niveau a une mémoire de 50.
# Any number fits.
deal-sample = On joue avec { $dealt ->
    [one] { $dealt } paire
   *[other] { $dealt } paires
  } de la liste, sur { $pairs }.

## Study

standing = Sur { own-pairs } : { $new ->
    [one] { $new } nouvelle
   *[other] { $new } nouvelles
  }, { $learning } en cours, { $known ->
    [one] { $known } acquise
   *[other] { $known } acquises
  }.
standing-short = { $known ->
    [one] { $known } acquise
   *[other] { $known } acquises
  } sur { $pairs }
reason-missed = { $pairs ->
    [one] { $pairs } paire a été ratée et revient
   *[other] { $pairs } paires ont été ratées et reviennent
  } tout de suite.
reason-fresh = { $pairs ->
    [one] { $pairs } paire sera acquise quand tu la
   *[other] { $pairs } paires seront acquises quand tu les
  } trouveras un autre jour.
reason-untested = { $pairs ->
    [one] { $pairs } paire est restée la dernière ou a eu un indice, elle reviendra
   *[other] { $pairs } paires sont restées les dernières ou ont eu un indice, elles reviendront
  } donc.
reason-faded = { $pairs ->
    [one] { $pairs } paire s’oublie et a
   *[other] { $pairs } paires s’oublient et ont
  } besoin d’entraînement.
reason-only-pair = Il faut une deuxième paire dans la liste pour t’interroger.
stage-new = nouvelle
stage-missed = ratée la dernière fois
stage-untested = restée la dernière, ou avec indice
stage-fresh = à trouver un autre jour
stage-faded = presque oubliée
stage-known = acquise
today-short-done = Aujourd’hui : fini
today-short = Encore { $pairs } aujourd’hui
today = Aujourd’hui : encore { own-pairs } ({ $kinds }).
today-missed = { $pairs ->
    [one] { $pairs } ratée
   *[other] { $pairs } ratées
  }
today-due = { $pairs } à revoir
today-new = { $pairs ->
    [one] { $pairs } nouvelle
   *[other] { $pairs } nouvelles
  }
today-done = C’est fini pour aujourd’hui.
come-back-tomorrow = Reviens demain pour { own-pairs }.
come-back = Reviens dans { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  } pour { own-pairs }.
no-new-pairs = Le nombre de nouvelles paires par jour est réglé sur 0.
pair = { $front } = { $back }
recap-missed = Ratées : { $list }.
recap-left = La manche s’est terminée avec { $pairs ->
    [one] { $pairs } paire non trouvée
   *[other] { $pairs } paires non trouvées
  }.
recap-nothing = Aucune erreur.

## Statistics

player-latest = { own-games }, la dernière le { $date } ; { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  } de suite.
player-none-since = Aucune partie depuis celle du { $date }.
player-none-finished = Aucune partie terminée pour l’instant.
player-given-up = Hors du compte : { $games ->
    [one] { $games } partie abandonnée
   *[other] { $games } parties abandonnées
  }.
player-against = Contre { $name } : { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
  }, { $drawn ->
    [one] { $drawn } égalité
   *[other] { $drawn } égalités
  }, { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
  }.
player-best = Record en { $board } : { own-turns }.
player-best-timed = Record en { $board } : { own-turns } et { $time }.
player-knows = Acquises : { $known } sur { $pairs ->
    [one] { $pairs } paire vue
   *[other] { $pairs } paires vues
  }.
player-knows-of-list = Acquises : { $known } sur { $listed } dans la liste. Vues : { own-pairs }.
player-recall = Mémoire : { $last } sur 100.
player-recall-went = La mémoire est passée de { $first } à { $last }, sur 100.
player-recall-chart = Mémoire au fil du temps, sur 100 : { $first } { $chart } { $last }
stats-no-games-yet = Aucune partie pour l’instant.
stats-no-games = Aucune partie.
stats-games = { own-games } en tout.
stats-games-given-up = { own-games } en tout, sans compter { $given_up ->
    [one] { $given_up } abandon
   *[other] { $given_up } abandons
  }.
stats-scope = { $of_list ->
    [yes] { $title }, { own-pairs }
   *[no] Toutes les cartes
  }{ $span ->
    [between] , du { $since } au { $until }
    [since] , depuis le { $since }
    [until] , jusqu’au { $until }
   *[all] {""}
  }.
stats-nothing-from = Aucune partie pour { $names }.
stats-nothing-in-these-days = Aucune partie ces jours-là pour { $names }.
stats-joined = { $name } compte ici comme une seule personne d’après le nom seulement, dans les fichiers { $files }.
stats-hardest = Paires les plus difficiles
stats-pair = { $front } = { $back } : ratée { $missed } fois sur { $played }
stats-pair-confused = { $front } = { $back } : ratée { $missed } fois sur { $played }, confondue avec { $other }
table-name = Nom
table-games = Part.
table-known = Acquises
table-known-of-met = Acq./vues
table-last = Date
table-date = DD/MM
table-never = jamais
history-damaged = La ligne { $line } est abîmée et a été ignorée.
history-newer = La ligne { $line } vient d’une version plus récente et a été ignorée.
history-too-long = La ligne { $line } est trop longue et a été ignorée.
history-more = { $lines ->
    [one] { $lines } autre ligne a été ignorée
   *[other] { $lines } autres lignes ont été ignorées
  }.

## Why a game cannot start or a save cannot be opened

error-detail = une valeur n’est pas valable
error-empty-board = un plateau a besoin d’au moins une ligne, une colonne et 2 cartes
error-large-board = { $rows } × { $columns }, c’est trop grand. Un plateau contient au plus 256 cartes, par exemple 16 × 16
error-odd-board = { $rows } × { $columns } donne un nombre impair de cartes. Prends un nombre pair de lignes ou de colonnes
error-players = on joue de 1 à 8, pas à { $players }
error-stall-limit = la limite de tours sans nouveauté doit être d’au moins 2, pas { $limit }
error-name-count = il y a { $names ->
    [one] { $names } nom
   *[other] { $names } noms
  } pour { $players ->
    [one] { $players } personne
   *[other] { $players } personnes
  }
error-empty-name = un nom est vide. Écris-les ainsi : Rouge,Bleu,bot:hard
error-shared-name = deux personnes s’appellent { $name }. Donne un nom différent à chacune
error-face-count = il y a des faces pour { own-pairs }, mais un plateau de { $needed }
error-face-length = une face est vide ou dépasse { $most } caractères
error-shared-face = deux paires ont la même face, « { $face } »
error-short-list = la liste contient { own-pairs }, mais un plateau de { $rows } × { $columns } en demande { $needed }
error-few-animals = il y a des animaux pour { own-pairs }, pas pour { $needed }. Prends un plateau plus petit, ou des lettres
error-few-pictures = « { $theme } » a des images pour { own-pairs }, pas pour { $needed }. Prends un plateau plus petit, ou des lettres
error-long-review = la partie est trop longue pour être revue. { $flips } cartes ont été retournées, et la limite est de { $limit }
history-unfinished = la partie n’est pas finie
history-too-large = la partie est trop longue pour l’historique
history-none = ce n’est pas un historique de parties
history-unreadable = l’historique est illisible
save-empty = le fichier est vide
save-too-large = il est trop gros. La limite est de 64 Mio
save-newer = il a été enregistré par une édition plus récente, en version { $version }. Fais la mise à jour, puis rouvre-le
save-damaged = ce n’est pas une partie enregistrée, ou elle est abîmée
setting-unknown = le réglage « { $name } » n’existe pas
setting-value = { $name } ne peut pas valoir « { $value } »
setting-swaps = swaps vaut au plus { $most }
setting-delay = indique de 0 à 3600 secondes, par exemple 1.5
setting-challenge = le défi est coupé ou abîmé
setting-round = from-round a besoin du seed de cette manche
setting-not-alone = une seule personne apprend à la fois. Indique un seul nom
setting-no-list = il n’y a pas de liste où prendre les cartes

## How a word list was read

own-separator = { $separator ->
    [nothing] nulle part
    [tab] aux tabulations
    [comma] aux virgules
    [semicolon] aux points-virgules
    [space] aux espaces
    [dash] aux tirets
    [arrow] aux flèches
    [spaces] aux suites d’espaces
    [script] au changement d’alphabet
    [bold] à la fin du texte en gras
    [pronunciation] à la prononciation
    [brackets] aux dernières parenthèses
    [hyphen] au premier trait d’union
    [lines] aux fins de ligne
   *[mark] à « { $mark } »
  }
reading = Lu comme { $kind ->
    [workbook] un classeur
    [csv] du CSV
    [markdown] des tableaux Markdown
    [anki] un export d’Anki
    [quizlet] un export de Quizlet
    [html] des tableaux HTML
    [document] un document
    [anki-package] un paquet Anki
    [json] du JSON
   *[typed] une liste tapée
  }{ $has_sheet ->
    [yes] , feuille « { $sheet } »
   *[no] {""}
  }{ $has_encoding ->
    [yes] {" "}en { $encoding }
   *[no] {""}
  }{ $has_separator ->
    [yes] , coupé { own-separator }
   *[no] {""}
  }, { $one_column ->
    [yes] colonne { $front }
   *[no] colonnes { $front } et { $back }
  }.
quoted-pair = « { $front } » / « { $back } »
quoted = « { $text } »
notice-guessed-encoding = Le fichier n’indique pas son encodage, il a donc été lu en { $encoding }.
notice-other-encoding = En { $encoding }, on lirait « { $text } ».
notice-damaged-letters = Ligne { $line } : une lettre abîmée s’affiche comme �.
notice-could-be-one-column = Ce pourrait aussi être une seule colonne de mots.
notice-other-separator = Les lignes pourraient aussi être coupées { own-separator }.
notice-one-column = Lu comme une seule colonne : les deux cartes d’une paire sont donc pareilles.
notice-padding = Le signe « { $mark } » a été enlevé en fin de ligne.
notice-other-sheet = La feuille « { $sheet } » n’a pas été lue.
notice-note-column = Ligne { $line } : la colonne { $column } (« { $text } ») sert de note, ici et plus bas.
notice-other-column = Ligne { $line } : la colonne { $column } (« { $text } ») est ignorée, ici et plus bas.
notice-header = Ligne { $line } : l’en-tête { $row } est ignoré.
notice-maybe-header = Ligne { $line } : « { $text } » est pris comme une paire, mais c’est peut-être un titre.
notice-title = Ligne { $line } : le titre « { $text } » est ignoré.
notice-comment = Ligne { $line } : le commentaire « { $text } » est ignoré.
notice-incomplete = Ligne { $line } : « { $text } » est ignoré, car il manque une face.
notice-too-long = Ligne { $line } : « { $text } » est ignoré, car il dépasse { $most } caractères.
notice-joined = Ligne { $line } : « { $text } » est rattaché à la face précédente.
notice-other-mark = Ligne { $line } : « { $text } » est coupé à un autre signe que le reste.
notice-stray-quote = Ligne { $line } : un guillemet jamais refermé est gardé comme du texte.
notice-shared-face = Ligne { $line } : { $row } est enlevé, car la ligne { $earlier } a la même face.
notice-spare-separator = Ligne { $line } : « { $text } » a été lu, mais pourrait être coupé ailleurs.
notice-markup = Ligne { $line } : le HTML de « { $text } » est gardé. Pour l’enlever, mets #html:true en première ligne.
notice-hidden-row = Ligne { $line } : une ligne masquée est ignorée.
notice-hidden-rows = Ligne { $line } : c’est la première de { $count } lignes masquées, qui sont ignorées.
notice-hidden-column = La colonne masquée { $column } n’a pas été lue.
notice-media = { $count ->
    [one] Une image ou un son a été laissé
   *[other] { $count } images et sons ont été laissés
  } de côté.
notice-more = Et encore { $count } du même genre.
flaw-raised = Ligne { $line } : l’exposant ou l’indice de « { $text } » est écrit entre parenthèses.
flaw-struck = Ligne { $line } : le texte barré de « { $text } » est gardé.
flaw-mathematics = Ligne { $line } : la formule de « { $text } » s’affiche en texte simple.
flaw-number-format = Ligne { $line } : « { $text } » s’affiche peut-être autrement dans le tableur.
flaw-symbol = Ligne { $line } : il manque un symbole ou une image dans « { $text } ».
flaw-no-value = Ligne { $line } : « { $text } » est ignoré, car c’est une formule sans valeur enregistrée. Ouvre le fichier dans un tableur et enregistre-le.
flaw-formula-error = Ligne { $line } : l’erreur « { $text } » est ignorée.
flaw-occlusion = Ligne { $line } : une note qui masque des parties d’une image est ignorée.
remedy-split = Couper les lignes
remedy-use = Utiliser
remedy-keep = Garder
remedy-skip = Ignorer
remedy-keep-both = Garder les deux
remedy-other = Lire ainsi

## Why a file gives no list

list-too-large = il est trop gros. La limite est de 16 Mio
list-too-much = il est trop gros une fois décompressé. Copie les lignes utiles dans un nouveau fichier
list-unreadable = il est illisible
list-damaged-workbook = c’est un classeur abîmé. Ouvre-le dans un tableur et enregistre-le de nouveau
list-damaged-document = c’est un document abîmé. Ouvre-le dans un traitement de texte et enregistre-le de nouveau
list-damaged-package = c’est un paquet Anki abîmé. Exporte-le de nouveau depuis Anki
list-encrypted = il est chiffré. Ouvre-le dans son logiciel et enregistre-le sans mot de passe
list-database = c’est une base de données. Si elle vient d’Anki, exporte de là un paquet ou les notes en texte
list-none = ce n’est ni un fichier texte ni un classeur avec une liste. Copie la liste dans un tableur et enregistre-la en « CSV UTF-8 »
list-bad-text = la ligne { $line } n’est pas en { $encoding } valable. Enregistre-le en « CSV UTF-8 »
list-bad-json = la ligne { $line } n’est pas du JSON valable. Cherches-y une virgule, un guillemet ou un crochet en trop ou en moins
list-no-such-sheet = il n’a pas cette feuille, seulement { $sheets }
list-no-pairs = il ne contient aucune paire. Chaque ligne a besoin d’une ou deux cellules, comme chien,dog
file-pdf = c’est un PDF. Sélectionne la liste, copie-la et colle-la dans un fichier texte
file-old-document = c’est un document d’un ancien format. Ouvre-le dans un traitement de texte et enregistre-le en .docx ou .odt
file-rare-workbook = c’est un classeur d’un format rare. Ouvre-le dans un tableur et enregistre-le en .xlsx ou .ods
file-iwork = il vient de Pages, Numbers ou Keynote. Exporte-le de là vers Word ou Excel
file-presentation = c’est un diaporama. Copie la liste des diapositives et colle-la dans un fichier texte
file-book = c’est un livre numérique. Copie la liste et colle-la dans un fichier texte
file-web-page = c’est une page web sans tableau. Ouvre-la, copie la liste et colle-la dans un fichier texte
file-kvtml = c’est une liste KVTML. Ouvre-la dans Parley ou KWordQuiz et exporte-la en CSV
file-xml = c’est du XML. Ouvre-le dans le logiciel qui l’a créé et exporte la liste en CSV
file-h5p = c’est une activité H5P. Ouvre-la dans son éditeur et copie les mots dans un tableur
file-google = c’est un raccourci vers Google Drive. Ouvre-le et télécharge le fichier au format Word ou Excel
file-picture = c’est une image. Si elle montre une liste, tape les mots dans un fichier texte
file-sound = c’est un son, pas une liste. Tape ses mots dans un fichier texte
file-video = c’est une vidéo, pas une liste. Tape ses mots dans un fichier texte
file-archive = c’est une archive. Décompresse-la et choisis la liste qu’elle contient
file-program = c’est un programme, pas une liste. Choisis le fichier avec les mots
file-utf32 = c’est du texte en UTF-32. Ouvre-le dans un éditeur et enregistre-le en UTF-8
file-game = c’est une partie, un historique ou une sauvegarde de ce jeu. Choisis la liste qui a servi à jouer
zip-damaged = il est impossible à décompresser
zip-encrypted = il demande un mot de passe
zip-too-large = il est trop gros une fois décompressé
option-columns = indique deux numéros de colonne à partir de 1, par exemple 1,3
option-separator = indique ce qui sépare les faces, par exemple = ou tab, ou none pour rien. Un guillemet ne convient pas
option-encoding = indique un nom comme utf-8, windows-1252, iso-8859-2, koi8-r, macintosh ou shift_jis
option-language = indique le code d’une langue, par exemple en ou de

## The themes' pictures

picture-1f436 = chien
picture-1f438 = grenouille
picture-1f437 = cochon
picture-1f41f = poisson
picture-1f98b = papillon
picture-1f418 = éléphant
picture-1f980 = crabe
picture-1f427 = manchot
picture-1f981 = lion
picture-1f422 = tortue
picture-1f41d = abeille
picture-1f419 = pieuvre
picture-1f989 = hibou
picture-1f40c = escargot
picture-1f992 = girafe
picture-1f433 = baleine
picture-1f41e = coccinelle
picture-1f993 = zèbre
picture-1f40d = serpent
picture-1f413 = coq
picture-1f430 = lapin
picture-1f42b = chameau
picture-1f987 = chauve-souris
picture-1f404 = vache
picture-1f412 = singe
picture-1f986 = canard
picture-1f40a = crocodile
picture-1f994 = hérisson
picture-1f98a = renard
picture-1f43c = panda
picture-1f99a = paon
picture-1f411 = mouton
picture-1f40e = cheval
picture-1f998 = kangourou
picture-1f99c = perroquet
picture-1f41b = chenille
picture-1f431 = chat
picture-1f988 = requin
picture-1f9a2 = cygne
picture-1f401 = souris
picture-1f98c = cerf
picture-1f41c = fourmi
picture-1f428 = koala
picture-1f98f = rhinocéros
picture-1f990 = crevette
picture-1f995 = dinosaure
picture-1f42f = tigre
picture-1f985 = aigle
picture-1f410 = chèvre
picture-1f984 = licorne
picture-1f34e = pomme
picture-1f34c = banane
picture-1f347 = raisin
picture-1f353 = fraise
picture-1f349 = pastèque
picture-1f352 = cerises
picture-1f34d = ananas
picture-1f34b = citron
picture-1f95d = kiwi
picture-1f955 = carotte
picture-1f33d = maïs
picture-1f966 = brocoli
picture-1f346 = aubergine
picture-1f951 = avocat
picture-1f9c0 = fromage
picture-1f968 = bretzel
picture-1f950 = croissant
picture-1f35e = pain
picture-1f355 = pizza
picture-1f354 = hamburger
picture-1f35f = frites
picture-1f32d = hot-dog
picture-1f35d = spaghettis
picture-1f373 = œuf au plat
picture-1f37f = pop-corn
picture-1f366 = glace
picture-1f369 = donut
picture-1f36a = biscuit
picture-1f382 = gâteau
picture-1f36d = sucette
picture-1f36b = chocolat
picture-1f95b = lait
picture-1f697 = voiture
picture-1f68c = bus
picture-1f692 = camion de pompiers
picture-1f691 = ambulance
picture-1f693 = voiture de police
picture-1f695 = taxi
picture-1f69c = tracteur
picture-1f69a = camion
picture-1f6b2 = vélo
picture-1f6f4 = trottinette
picture-1f6f5 = scooter
picture-1f682 = train
picture-1f681 = hélicoptère
picture-1f680 = fusée
picture-26f5 = voilier
picture-1f6a2 = paquebot
picture-1f6f8 = soucoupe volante
picture-1f6a0 = téléphérique
picture-1f991 = calamar
picture-1f99e = homard
picture-1f421 = poisson-globe
picture-1f420 = poisson tropical
picture-1f42c = dauphin
picture-1f41a = coquillage
picture-1f30a = vague
picture-2693 = ancre
picture-1f334 = palmier
picture-1f9dc = sirène
picture-1f534 = rond
picture-1f7e6 = carré
picture-1f53a = triangle
picture-2b50 = étoile
picture-1f536 = losange
picture-1f49a = cœur
picture-1f319 = lune
picture-2795 = plus
picture-274c = croix
picture-2b55 = anneau
picture-1f4a7 = goutte
picture-26a1 = éclair
picture-1f300 = spirale
picture-2753 = point d’interrogation
picture-27b0 = boucle
picture-1f4a0 = fleur
picture-1f532 = cadre
picture-1f3b5 = note
picture-1f9f8 = nounours
picture-1f388 = ballon de baudruche
picture-1fa81 = cerf-volant
picture-1fa80 = yoyo
picture-1f9e9 = pièce de puzzle
picture-1f3b2 = dé
picture-26bd = ballon de foot
picture-1f3c0 = ballon de basket
picture-1f941 = tambour
picture-1f3ba = trompette
picture-1f3b8 = guitare
picture-1f3a8 = peinture
picture-1f381 = cadeau
picture-1f6f9 = skateboard
picture-1f3a0 = manège
picture-1f3d3 = ping-pong
picture-1f451 = couronne
picture-1f3af = cible
picture-1f33b = tournesol
picture-1f337 = tulipe
picture-1f339 = rose
picture-1f338 = fleur de cerisier
picture-1f333 = arbre
picture-1f335 = cactus
picture-1f340 = trèfle
picture-1f341 = feuille
picture-1f344 = champignon
picture-1f330 = châtaigne
picture-1f308 = arc-en-ciel
picture-1f31e = soleil
picture-1f3e1 = maison
