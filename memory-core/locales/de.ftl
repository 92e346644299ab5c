### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### Glossary, for "du": card Karte, pair Paar, flip aufdecken, turn Zug, mate Partnerkarte, face Seite, hint Tipp, pass passen,
### slip Fehler, par Richtwert, recall Gedächtnis, round Runde, study Lernen, known gelernt, hand in abgeben, history Verlauf, pupil Kind.

## The language

language-name = Deutsch
language-direction = ltr
format-decimal = ,
format-thousands = .
format-percent = { $number } %
format-date = DD.MM.YYYY
format-comma = {", "}
format-semicolon = {"; "}
format-sentence-gap = {" "}
format-and = { $others } und { $last }

## Counts

own-pairs = { $pairs ->
    [one] { $pairs } Paar
   *[other] { $pairs } Paare
  }
own-pairs-dative = { $pairs ->
    [one] { $pairs } Paar
   *[other] { $pairs } Paaren
  }
own-turns = { $turns ->
    [one] { $turns } Zug
   *[other] { $turns } Züge
  }
own-turns-dative = { $turns ->
    [one] { $turns } Zug
   *[other] { $turns } Zügen
  }
own-games = { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
  }
own-rounds = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
  }
own-minutes = { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
  }
own-seconds = { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  }
own-hints = { $hints ->
    [one] { $hints } Tipp
   *[other] { $hints } Tipps
  }
own-cost = { $cost ->
    [0] weniger als 0,01 Züge
    [one] { $cost } Zug
   *[other] { $cost } Züge
  }

## Names that a game gives

name-player = Person
name-player-numbered = Person { $number }
name-bot = Roboter ({ $level })
name-bot-numbered = Roboter { $number } ({ $level })
name-guest = { $owner } ({ $guest })
level-random = zufällig
level-easy = leicht
level-medium = mittel
level-hard = schwer
level-perfect = perfekt
level-even = gleich stark

## Faces and places

face-quoted = „{ $face }“
face-heard = (Ton)
face-picture = Bild: { $name }
face-sound = Ton: { $name }
place-number = Nummer { $number }
place-short = ({ $first }, { $second })
place-column-first = Spalte { $column }, Reihe { $row }
place-row-first = Reihe { $row }, Spalte { $column }

## The board

board-size = Das Spielfeld hat { $columns ->
    [one] { $columns } Spalte
   *[other] { $columns } Spalten
  } und { $rows ->
    [one] { $rows } Reihe
   *[other] { $rows } Reihen
  }.
# Any number fits.
board-all-down = Alle { $cards } Karten sind verdeckt.
board-other-row-down = Die andere Reihe ist verdeckt.
board-other-rows-down = Die anderen Reihen sind verdeckt.
board-row = Reihe { $row }: { $shown ->
    [none] alles verdeckt
    [some] { $cards }; der Rest ist verdeckt
   *[all] { $cards }
  }.
board-column = Spalte { $column }: { $shown ->
    [none] alles verdeckt
    [some] { $cards }; der Rest ist verdeckt
   *[all] { $cards }
  }.
board-in-column = in Spalte { $column } liegt { $card }
board-in-row = in Reihe { $row } liegt { $card }
card-front = Vorderseite { $face }
card-back = Rückseite { $face }
card-turned = { $face }, gerade aufgedeckt
card-matched = { $face }, gefunden
left-pairs = Noch { own-pairs }.
left-all-pairs = Noch { own-pairs }: Bisher ist keins gefunden.
left-whole-row = Reihe { $row }: alle.
left-in-column = Reihe { $row }: Spalte { $column }.
left-in-columns = Reihe { $row }: Spalten { $columns }.

## The state of play

status-alone = { $stage ->
    [over] Spiel vorbei nach { own-turns-dative }
    [you] Zug { $turn } | du bist dran
   *[other] Zug { $turn } | { $name } ist dran
  } | { $found } von { own-pairs-dative } gefunden
status-several = { $stage ->
    [over] Spiel vorbei nach { own-turns-dative }
   *[other] Zug { $turn } | { $name } ist dran
  } | { $scores }
status-score = { $name }: { $score }
turn-yours = Du bist dran.
turn-of = { $name } ist dran.
in-hand = Die erste Karte liegt offen: { $face } bei { $place }.
score-alone = { $found } von { own-pairs-dative } in { own-turns-dative } gefunden.
score-several = Stand nach { own-turns-dative }: { $scores }.

## A flip

own-flip = { $open ->
    [yes] { $you ->
        [yes] Du wählst
       *[no] { $name } wählt
      } { $place }: { $face }
   *[no] { $you ->
        [yes] Du deckst
       *[no] { $name } deckt
      } { $place } auf: { $face }
  }
flip-first = { own-flip }.
flip-miss = { own-flip }. Das passt nicht zur Karte { $other }.{ $then ->
    [over] {" "}Das Spiel ist vorbei.
    [next] {" "}Jetzt ist { $next } dran.
   *[nothing] {""}
  }
flip-match = { own-flip }. { $alike ->
    [yes] Ein Paar!
   *[no] Das passt zur Karte { $other }!
  }{ $then ->
    [over] {" "}Das Spiel ist vorbei.
    [next] {" "}Jetzt ist { $next } dran.
    [again] {" "}{ $next } ist noch einmal dran.
   *[nothing] {""}
  }
flip-pass = { $name } passt, denn Weiterspielen würde der anderen Seite mehr helfen.
flip-pass-to-end = { $name } passt, um das Spiel zu beenden, denn Weiterspielen wäre gewagter.
correction = Zusammen gehören { $face } und { $other }, bei { $place }.
event-conceal = Die beiden Karten werden wieder umgedreht.
event-put-back = Die Karte bei { $place } wird wieder umgedreht.
event-end-preview = Die Karten werden verdeckt.
event-your-time = Deine Zeit ist um.
event-time = Die Zeit für { $name } ist um.
event-you-resign = Du gibst auf.
event-resign = { $name } gibt auf.
event-your-hint = Du nimmst einen Tipp.
event-hint = { $name } nimmt einen Tipp.
countdown = Noch { own-turns } ohne Neues: Finde ein Paar oder decke eine neue Karte auf, sonst endet das Spiel.

## The result

result-unfinished = Noch nicht fertig.
result-cleared = Alles gefunden: { own-pairs } in { own-turns-dative }.
result-found = { $found } von { own-pairs-dative } in { own-turns-dative } gefunden.
result-scores = Endstand: { $scores }
result-you-resigned = Du hast aufgegeben.
result-resigned = { $name } hat aufgegeben.
result-several-resigned = { $names } haben aufgegeben.
result-stalled = Das Spiel steckt fest: { own-turns } lang gab es kein Paar und keine neue Karte.
cheer-cleared = Gut gemacht!
cheer-stalled = Guter Versuch!
cheer-several = Schönes Spiel! Danke fürs Mitspielen.
result-winner = { $name } gewinnt!
result-draw = Unentschieden: { $names }.
par-open = Der Richtwert ist ein Zug für jedes Paar, also { own-turns }.
par-you-beat = Du warst besser als der Richtwert: Selbst ein perfektes Gedächtnis braucht im Schnitt { own-turns }.
par-beaten = Das ist besser als der Richtwert: Selbst ein perfektes Gedächtnis braucht im Schnitt { own-turns }.
par = Richtwert: Selbst ein perfektes Gedächtnis braucht im Schnitt { own-turns }.

## Answers

hint-game-over = Das Spiel ist vorbei.
hint-not-now = Jetzt ist { $name } dran. Frag wieder, wenn du dran bist.
hint = Tipp{ $for_another ->
    [yes] {" "}für { $name }
   *[no] {""}
  }: Nimm { $place }. { $reason ->
    [any] Die Karte ist so gut wie jede andere. Frag danach noch einmal nach ihrer Partnerkarte
    [mate] Das ist die Partnerkarte deiner ersten Karte
    [seen-pair] Beide Karten dieses Paares waren schon zu sehen
    [seen-mate] Dort war die Partnerkarte deiner ersten Karte zu sehen
    [show-no-more] Die Karte ist schon bekannt, und eine neue würde der anderen Seite helfen
    [pass] Passe mit zwei bekannten Karten, denn Weiterspielen würde der anderen Seite helfen
    [pass-to-end] Passe mit zwei bekannten Karten, dann endet das Spiel bei diesem Stand
   *[unseen] Die Karte war noch nicht zu sehen
  }.
odds-pair = Gegen bestes Spiel gewinnst du mit dem Paar zu { $chance }.
odds-unseen = Gegen bestes Spiel gewinnst du mit einer neuen Karte zu { $chance }.
odds-seen = Gegen bestes Spiel gewinnst du mit einer bekannten Karte zu { $chance }.
no-pass = Zum Passen deckt man zwei bekannte Karten auf, die kein Paar sind. Die gibt es noch nicht.
rules-open = Wähle zwei Karten, die zusammengehören. Ein Paar bringt einen Punkt{ $then ->
    [again] , und du bist noch einmal dran
    [next] , und dann wird gewechselt
   *[nothing] {""}
  }.
rules-hidden = Decke zwei Karten auf. Ein Paar bleibt offen{ $then ->
    [again] , und du bist noch einmal dran
    [next] , und dann wird gewechselt
   *[nothing] {""}
  }. Andere Karten werden wieder umgedreht.
refusal-column = Das liegt nicht auf dem Spielfeld: Die Spalten gehen von 1 bis { $columns }.
refusal-row = Das liegt nicht auf dem Spielfeld: Die Reihen gehen von 1 bis { $rows }.
refusal-same-card = Das ist zweimal dieselbe Karte, { $place }. Wähle zwei verschiedene.
refusal-matched = Die Karte bei { $place } ist schon gefunden. Wähle eine andere.
refusal-game-over = Das geht nicht: Das Spiel ist vorbei.
refusal-miss-showing = Das geht nicht: Erst müssen die beiden Karten wieder umgedreht werden.

## The review of a game

own-has = { $you ->
    [yes] Du hast
   *[no] { $name } hat
  }
own-seen-on = { $seen_on ->
    [0] am Anfang
   *[other] in Zug { $seen_on }
  }
step-first = { own-has } zuerst { $face } aufgedeckt.
step-match = { own-has } { $face } aufgedeckt: ein Paar!
step-miss = { own-has } { $face } aufgedeckt. Das passt nicht zur Karte { $other }.
slip-missed-mate = Zug { $turn }: { $you ->
    [yes] Du hattest
   *[no] { $name } hatte
  } die { $alike ->
    [yes] andere Karte
   *[no] Karte
  } { $face } schon gesehen, { own-seen-on } bei { $place }.
slip-missed-pair = Zug { $turn }: { $you ->
    [yes] Du hättest
   *[no] { $name } hätte
  } ein bekanntes Paar nehmen können, bei { $place } und { $other_place }.
slip-seen-card = Zug { $turn }: { own-has } { $place } wieder aufgedeckt. Die Karte war { own-seen-on } schon zu sehen, eine neue wäre besser gewesen.
slip-showed-too-much = Zug { $turn }: { own-has } bei { $place } eine neue Karte gezeigt. Eine bekannte hätte weniger verraten.
slip-missed-pass = Zug { $turn }: { own-has } { $place } aufgedeckt. Mit zwei bekannten Karten zu passen, wäre besser gewesen.
slip-cost = Das hat { own-cost } gekostet.
slip-hardly = An der Gewinnchance hat das kaum etwas geändert.
slip-chance = Die Gewinnchance fiel von { $from } auf { $to }.
luck-bad = Pech hat { own-cost } gekostet.
luck-good = Glück hat { own-cost } gespart.
luck-bad-chance = Pech für { $name }: Die Chance ging von { $from } auf { $to }.
luck-good-chance = Glück für { $name }: Die Chance ging von { $from } auf { $to }.
review-nothing = Es wurde keine Karte aufgedeckt, also gibt es keinen Rückblick.
review-hints = { own-has } { own-hints } genommen. Karten mit Tipp zählen nicht als gemerkt.
review-more = Und noch { $count } dieser Art.
review-with-help = Keine Fehler, mit Hilfe.
review-no-mistakes = Keine Fehler: Besser konnte man es nicht wissen.
review-nobody-missed = Niemand hat ein Paar übersehen, das schon zu sehen war.
own-luck = { $luck ->
    [0] weniger als 0,01 Züge
    [one] { $luck } Zug
   *[other] { $luck } Züge
  }
review-memory-and-luck = { $memory ->
    [helped] Kein Zug ging verloren
    [perfect] Das Gedächtnis war perfekt
   *[slips] Vergessen hat { own-cost } gekostet
  }, und { $fortune ->
    [bad] Pech hat { own-luck } gekostet
    [good] Glück hat { own-luck } gespart
   *[even] Glück spielte keine Rolle
  }.
review-sum = Aus dem Richtwert von { $par ->
    [one] { $par } Zug
   *[other] { $par } Zügen
  } werden so { own-turns }{ $finished ->
    [yes] {""}
   *[no] . Bis zum Ende hätte man noch { own-cost } gebraucht
  }.
review-best-cards = { $name } hat bei { $best } von { $flips ->
    [one] { $flips } Karte
   *[other] { $flips } Karten
  } die beste gewählt.
review-even-luck = Das Glück war etwa gleich verteilt.
review-luck-with = Mehr Glück hatte { $name }.
review-mates = { $you ->
    [yes] Du hast dir
   *[no] { $name } hat sich
  } { $found } von { $shown ->
    [one] { $shown } gezeigten Partnerkarte
   *[other] { $shown } gezeigten Partnerkarten
  } gemerkt.
chart-lost = Verlorene Züge, Zug für Zug:
chart-chance = Gewinnchance für { $name }, Zug für Zug:
chart-turn = Zug

## After a round

time-seconds = { own-seconds }
time-minutes = { own-minutes }
time-both = { own-minutes } { own-seconds }
kind-hidden = { $rows } × { $columns }
kind-preview = { $rows } × { $columns } mit Vorschau
kind-open = { $rows } × { $columns } offen
round-took = Das hat { $time } gedauert.
best-first = Dein erster Rekord für { $board }: { own-turns }.
best-turns = Neuer Rekord für { $board }: { own-turns } statt { $turns_before }!
best-time = Neuer Rekord für { $board }: { $time } statt { $before }!
best-both = Neuer Rekord für { $board }: { own-turns } statt { $turns_before }, und { $time } statt { $before }!
tally-none-cleared = Nach { own-rounds }: noch kein Spielfeld geschafft.
tally-average = Nach { own-rounds }: im Schnitt { own-turns }.
tally-average-of = Nach { own-rounds }: im Schnitt { own-turns } für { $boards ->
    [one] { $boards } geschafftes Spielfeld
   *[other] { $boards } geschaffte Spielfelder
  }.
tally-results = Nach { own-rounds }: { $results }.
tally-wins = { $name } { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
  }
# Any number fits.
tally-draws = { $draws } Unentschieden
deal-even = Nach deinen letzten Spielen hat der gleich starke Roboter ein Gedächtnis von { $recall }.
deal-even-unknown = Von dir gibt es noch keine Spiele, also hat der gleich starke Roboter ein Gedächtnis von 50.
deal-sample = Gespielt wird mit { $dealt } von { own-pairs-dative } der Liste.

## Study

standing = Von { own-pairs-dative }: { $new } neu, { $learning } am Üben, { $known } gelernt.
standing-short = { $known } von { $pairs } gelernt
reason-missed = { $pairs ->
    [one] { $pairs } Paar war falsch und kommt als Nächstes
   *[other] { $pairs } Paare waren falsch und kommen als Nächstes
  }.
reason-fresh = { $pairs ->
    [one] { $pairs } Paar gilt als gelernt, wenn du es
   *[other] { $pairs } Paare gelten als gelernt, wenn du sie
  } an einem anderen Tag findest.
reason-untested = { $pairs ->
    [one] { $pairs } Paar blieb als letztes übrig oder hatte einen Tipp und kommt
   *[other] { $pairs } Paare blieben als letzte übrig oder hatten einen Tipp und kommen
  } darum noch einmal dran.
reason-faded = { $pairs ->
    [one] { $pairs } Paar ist verblasst und braucht
   *[other] { $pairs } Paare sind verblasst und brauchen
  } Übung.
reason-only-pair = Zum Abfragen braucht eine Liste ein zweites Paar.
stage-new = neu
stage-missed = zuletzt falsch
stage-untested = übrig geblieben oder mit Tipp
stage-fresh = an einem anderen Tag zu finden
stage-faded = verblasst
stage-known = gelernt
today-short-done = Heute: fertig
today-short = Heute: noch { $pairs }
today = Heute: noch { own-pairs } ({ $kinds }).
today-missed = { $pairs } falsch
today-due = { $pairs } zum Wiederholen
today-new = { $pairs } neu
today-done = Für heute bist du fertig.
come-back-tomorrow = Komm morgen wieder, für { own-pairs }.
come-back = Komm in { $days ->
    [one] { $days } Tag
   *[other] { $days } Tagen
  } wieder, für { own-pairs }.
no-new-pairs = Die neuen Paare pro Tag stehen auf 0.
pair = { $front } = { $back }
recap-missed = Falsch: { $list }.
recap-left = Am Ende der Runde nicht gefunden: { own-pairs }.
recap-nothing = Nichts war falsch.

## Statistics

player-latest = { own-games }, zuletzt am { $date }; { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  } in Folge.
player-none-since = Kein Spiel seit dem { $date }.
player-none-finished = Noch kein Spiel beendet.
player-given-up = Nicht gezählt: { own-games } aufgegeben.
player-against = Gegen { $name }: { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren.
player-best = Rekord für { $board }: { own-turns }.
player-best-timed = Rekord für { $board }: { own-turns } und { $time }.
player-knows = Gelernt: { $known } von { own-pairs-dative }, die schon dran waren.
player-knows-of-list = Gelernt: { $known } von { $listed } der Liste. Schon dran: { own-pairs }.
player-recall = Gedächtnis: { $last } von 100.
player-recall-went = Das Gedächtnis ging von { $first } auf { $last }, von 100.
player-recall-chart = Gedächtnis mit der Zeit, von 100: { $first } { $chart } { $last }
stats-no-games-yet = Noch keine Spiele.
stats-no-games = Keine Spiele.
stats-games = Insgesamt { own-games }.
stats-games-given-up = Insgesamt { own-games }. Aufgegeben und nicht gezählt: { $given_up }.
stats-scope = { $of_list ->
    [yes] { $title }, { own-pairs }
   *[no] Alle Karten
  }{ $span ->
    [between] , vom { $since } bis zum { $until }
    [since] , seit dem { $since }
    [until] , bis zum { $until }
   *[all] {""}
  }.
stats-nothing-from = Ohne Spiele: { $names }.
stats-nothing-in-these-days = Ohne Spiele an diesen Tagen: { $names }.
stats-joined = { $name } gilt hier nur wegen des Namens als eine Person, in den Dateien { $files }.
stats-hardest = Die schwersten Paare
stats-pair = { $front } = { $back }: { $missed } von { $played } falsch
stats-pair-confused = { $front } = { $back }: { $missed } von { $played } falsch, verwechselt mit { $other }
table-name = Name
table-games = Spiel
table-known = Gelernt
table-known-of-met = Gel./dran
table-last = Datum
table-date = DD.MM.
table-never = nie
history-damaged = Zeile { $line } ist beschädigt und wurde übersprungen.
history-newer = Zeile { $line } stammt aus einer neueren Version und wurde übersprungen.
history-too-long = Zeile { $line } ist zu lang und wurde übersprungen.
history-more = { $lines ->
    [one] { $lines } weitere Zeile wurde
   *[other] { $lines } weitere Zeilen wurden
  } übersprungen.

## Why a game cannot start or a save cannot be opened

error-detail = Eine Angabe stimmt nicht
error-empty-board = Ein Spielfeld braucht mindestens eine Reihe, eine Spalte und 2 Karten
error-large-board = { $rows } × { $columns } ist zu groß. Auf ein Spielfeld passen höchstens 256 Karten, etwa 16 × 16
error-odd-board = { $rows } × { $columns } ist eine ungerade Zahl von Karten. Nimm eine gerade Zahl von Reihen oder Spalten
error-players = Es können 1 bis 8 mitspielen, nicht { $players }
error-stall-limit = Die Grenze für Züge ohne Neues muss mindestens 2 sein, nicht { $limit }
error-name-count = Es gibt { $names ->
    [one] { $names } Namen
   *[other] { $names } Namen
  } für { $players ->
    [one] { $players } Person
   *[other] { $players } Personen
  }
error-empty-name = Ein Name ist leer. Schreibe sie so: Rot,Blau,bot:hard
error-shared-name = Zwei heißen { $name }. Gib allen einen eigenen Namen
error-face-count = Es gibt Seiten für { own-pairs }, aber ein Spielfeld für { $needed }
error-face-length = Eine Seite ist leer oder hat über { $most } Zeichen
error-shared-face = Zwei Paare haben dieselbe Seite, „{ $face }“
error-short-list = Die Liste hat { own-pairs }, aber ein Spielfeld von { $rows } × { $columns } braucht { $needed }
error-few-animals = Die Tiere reichen für { own-pairs }, nicht für { $needed }. Nimm ein kleineres Spielfeld oder Buchstaben
error-few-pictures = Die Bilder von „{ $theme }“ reichen für { own-pairs }, nicht für { $needed }. Nimm ein kleineres Spielfeld oder Buchstaben
error-long-review = Das Spiel ist zu lang für einen Rückblick. Es wurden { $flips } Karten aufgedeckt, die Grenze ist { $limit }
history-unfinished = Das Spiel ist noch nicht zu Ende
history-too-large = Das Spiel ist zu lang für den Verlauf
history-none = Das ist kein Verlauf von Spielen
history-unreadable = Der Verlauf lässt sich nicht lesen
save-empty = Die Datei ist leer
save-too-large = Die Datei ist zu groß. Die Grenze ist 64 MiB
save-newer = Die Datei stammt aus einer neueren Ausgabe, in Version { $version }. Aktualisiere das Spiel und öffne sie noch einmal
save-damaged = Das ist kein gespeichertes Spiel, oder es ist beschädigt
setting-unknown = Die Einstellung „{ $name }“ gibt es nicht
setting-value = { $name } kann nicht „{ $value }“ sein
setting-swaps = swaps darf höchstens { $most } sein
setting-delay = Gib 0 bis 3600 Sekunden an, etwa 1.5
setting-challenge = Die Herausforderung ist abgeschnitten oder beschädigt
setting-round = from-round braucht den seed dieser Runde
setting-not-alone = Es lernt immer nur eine Person. Gib einen Namen an
setting-no-list = Es gibt keine Liste für die Karten

## How a word list was read

own-separator = { $separator ->
    [nothing] nirgends
    [tab] an Tabulatoren
    [comma] an Kommas
    [semicolon] an Strichpunkten
    [space] an Leerzeichen
    [dash] an Gedankenstrichen
    [arrow] an Pfeilen
    [spaces] an mehreren Leerzeichen
    [script] am Wechsel der Schrift
    [bold] am Ende des Fettdrucks
    [pronunciation] an der Lautschrift
    [brackets] an der letzten Klammer
    [hyphen] am ersten Bindestrich
    [lines] am Zeilenende
   *[mark] an „{ $mark }“
  }
reading = Gelesen als { $kind ->
    [workbook] Tabelle
    [csv] CSV
    [markdown] Markdown-Tabellen
    [anki] Anki-Export
    [quizlet] Quizlet-Export
    [html] HTML-Tabellen
    [document] Dokument
    [anki-package] Anki-Paket
    [json] JSON
   *[typed] getippte Liste
  }{ $has_sheet ->
    [yes] , Blatt „{ $sheet }“
   *[no] {""}
  }{ $has_encoding ->
    [yes] {" "}in { $encoding }
   *[no] {""}
  }{ $has_separator ->
    [yes] , { own-separator } getrennt
   *[no] {""}
  }, { $one_column ->
    [yes] Spalte { $front }
   *[no] Spalten { $front } und { $back }
  }.
quoted-pair = „{ $front }“ / „{ $back }“
quoted = „{ $text }“
notice-guessed-encoding = Die Datei nennt ihren Zeichensatz nicht und wurde als { $encoding } gelesen.
notice-other-encoding = In { $encoding } stünde dort „{ $text }“.
notice-damaged-letters = Zeile { $line }: Ein beschädigter Buchstabe erscheint als �.
notice-could-be-one-column = Es könnte auch eine einzige Spalte mit Wörtern sein.
notice-other-separator = Die Zeilen ließen sich auch { own-separator } trennen.
notice-one-column = Als eine Spalte gelesen. Beide Karten eines Paares zeigen also dasselbe.
notice-padding = Das „{ $mark }“ am Ende der Zeilen wurde weggelassen.
notice-other-sheet = Das Blatt „{ $sheet }“ wurde übergangen.
notice-note-column = Zeile { $line }: Spalte { $column } („{ $text }“) gilt ab hier als Notiz.
notice-other-column = Zeile { $line }: Spalte { $column } („{ $text }“) wurde ab hier übersprungen.
notice-header = Zeile { $line }: Die Kopfzeile { $row } wurde übersprungen.
notice-maybe-header = Zeile { $line }: „{ $text }“ gilt als Paar, könnte aber eine Überschrift sein.
notice-title = Zeile { $line }: Der Titel „{ $text }“ wurde übersprungen.
notice-comment = Zeile { $line }: „{ $text }“ wurde als Kommentar übersprungen.
notice-incomplete = Zeile { $line }: „{ $text }“ wurde übersprungen, weil eine Seite fehlt.
notice-too-long = Zeile { $line }: „{ $text }“ hat über { $most } Zeichen und wurde übersprungen.
notice-joined = Zeile { $line }: „{ $text }“ wurde an die Seite davor angehängt.
notice-other-mark = Zeile { $line }: „{ $text }“ wurde an einem anderen Zeichen getrennt als der Rest.
notice-stray-quote = Zeile { $line }: Ein Anführungszeichen wird nie geschlossen und bleibt als Text stehen.
notice-shared-face = Zeile { $line }: { $row } wurde weggelassen, weil Zeile { $earlier } dieselbe Seite hat.
notice-spare-separator = Zeile { $line }: „{ $text }“ wurde gelesen, ließe sich aber auch anders trennen.
notice-markup = Zeile { $line }: Das HTML in „{ $text }“ bleibt stehen. Soll es weg, schreibe #html:true in die erste Zeile.
notice-hidden-row = Zeile { $line }: Eine ausgeblendete Zeile wurde übersprungen.
notice-hidden-rows = Zeile { $line }: Die erste von { $count } ausgeblendeten Zeilen, die übersprungen wurden.
notice-hidden-column = Die ausgeblendete Spalte { $column } wurde übergangen.
notice-media = { $count ->
    [one] Ein Bild oder Ton wurde
   *[other] { $count } Bilder und Töne wurden
  } weggelassen.
notice-more = Und noch { $count } dieser Art.
flaw-raised = Zeile { $line }: Hoch- oder tiefgestellter Text in „{ $text }“ steht jetzt in Klammern.
flaw-struck = Zeile { $line }: Der durchgestrichene Text in „{ $text }“ bleibt stehen.
flaw-mathematics = Zeile { $line }: Die Formel in „{ $text }“ erscheint als einfacher Text.
flaw-number-format = Zeile { $line }: „{ $text }“ sieht in der Tabelle vielleicht anders aus.
flaw-symbol = Zeile { $line }: In „{ $text }“ fehlt ein Symbol oder ein Bild.
flaw-no-value = Zeile { $line }: „{ $text }“ ist eine Formel ohne gespeicherten Wert und wurde übersprungen. Öffne die Datei im Tabellenprogramm und speichere sie.
flaw-formula-error = Zeile { $line }: Der Fehler „{ $text }“ wurde übersprungen.
flaw-occlusion = Zeile { $line }: Eine Notiz, die Teile eines Bildes verdeckt, wurde übersprungen.
remedy-split = Zeilen trennen
remedy-use = Verwenden
remedy-keep = Behalten
remedy-skip = Überspringen
remedy-keep-both = Beide behalten
remedy-other = So lesen

## Why a file gives no list

list-too-large = Die Datei ist zu groß. Die Grenze ist 16 MiB
list-too-much = Die Datei ist entpackt zu groß. Kopiere die Zeilen, die du brauchst, in eine neue Datei
list-unreadable = Die Datei lässt sich nicht lesen
list-damaged-workbook = Die Tabelle ist beschädigt. Öffne sie im Tabellenprogramm und speichere sie neu
list-damaged-document = Das Dokument ist beschädigt. Öffne es im Schreibprogramm und speichere es neu
list-damaged-package = Das Anki-Paket ist beschädigt. Exportiere es noch einmal aus Anki
list-encrypted = Die Datei ist verschlüsselt. Öffne sie in ihrem Programm und speichere sie ohne Passwort
list-database = Das ist eine Datenbank. Stammt sie von Anki, exportiere dort ein Paket oder die Notizen als Text
list-none = Das ist keine Textdatei und keine Tabelle mit einer Liste. Kopiere die Liste in eine Tabelle und speichere sie als „CSV UTF-8“
list-bad-text = Zeile { $line } ist kein gültiges { $encoding }. Speichere die Datei als „CSV UTF-8“
list-bad-json = Zeile { $line } ist kein gültiges JSON. Sieh dort nach, ob ein Komma, ein Anführungszeichen oder eine Klammer fehlt oder zu viel ist
list-no-such-sheet = Dieses Blatt gibt es nicht, nur { $sheets }
list-no-pairs = Darin stehen keine Paare. Jede Zeile braucht ein oder zwei Felder, wie in dog,Hund
file-pdf = Das ist ein PDF. Markiere darin die Liste, kopiere sie und füge sie in eine Textdatei ein
file-old-document = Das Dokument hat ein älteres Format. Öffne es im Schreibprogramm und speichere es als .docx oder .odt
file-rare-workbook = Die Tabelle hat ein seltenes Format. Öffne sie im Tabellenprogramm und speichere sie als .xlsx oder .ods
file-iwork = Die Datei stammt aus Pages, Numbers oder Keynote. Exportiere sie dort für Word oder Excel
file-presentation = Das ist eine Präsentation. Kopiere die Liste von den Folien und füge sie in eine Textdatei ein
file-book = Das ist ein E-Book. Kopiere die Liste daraus und füge sie in eine Textdatei ein
file-web-page = Das ist eine Webseite ohne Tabelle. Öffne sie, kopiere die Liste und füge sie in eine Textdatei ein
file-kvtml = Das ist eine KVTML-Liste. Öffne sie in Parley oder KWordQuiz und exportiere sie als CSV
file-xml = Das ist XML. Öffne die Datei in ihrem Programm und exportiere die Liste als CSV
file-h5p = Das ist eine H5P-Aktivität. Öffne sie im Editor und kopiere die Wörter in eine Tabelle
file-google = Das ist eine Verknüpfung zu Google Drive. Öffne sie und lade die Datei für Word oder Excel herunter
file-picture = Das ist ein Bild. Zeigt es eine Liste, tippe die Wörter in eine Textdatei
file-sound = Das ist ein Ton und keine Liste. Tippe die Wörter in eine Textdatei
file-video = Das ist ein Video und keine Liste. Tippe die Wörter in eine Textdatei
file-archive = Das ist ein Archiv. Entpacke es und wähle die Liste darin
file-program = Das ist ein Programm und keine Liste. Wähle die Datei mit den Wörtern
file-utf32 = Das ist Text in UTF-32. Öffne ihn in einem Editor und speichere ihn als UTF-8
file-game = Das ist ein Spielstand, ein Verlauf oder eine Sicherung dieses Spiels. Wähle die Liste, mit der gespielt wurde
zip-damaged = Die Datei lässt sich nicht entpacken
zip-encrypted = Die Datei braucht ein Passwort
zip-too-large = Die Datei ist entpackt zu groß
option-columns = Gib zwei Spaltennummern ab 1 an, etwa 1,3
option-separator = Gib an, was zwischen den Seiten steht, etwa = oder tab, oder none für nichts. Ein Anführungszeichen geht nicht
option-encoding = Gib einen Namen an wie utf-8, windows-1252, iso-8859-2, koi8-r, macintosh oder shift_jis
option-language = Gib das Kürzel einer Sprache an, etwa en oder de

## The themes' pictures

picture-1f436 = Hund
picture-1f438 = Frosch
picture-1f437 = Schwein
picture-1f41f = Fisch
picture-1f98b = Schmetterling
picture-1f418 = Elefant
picture-1f980 = Krabbe
picture-1f427 = Pinguin
picture-1f981 = Löwe
picture-1f422 = Schildkröte
picture-1f41d = Biene
picture-1f419 = Krake
picture-1f989 = Eule
picture-1f40c = Schnecke
picture-1f992 = Giraffe
picture-1f433 = Wal
picture-1f41e = Marienkäfer
picture-1f993 = Zebra
picture-1f40d = Schlange
picture-1f413 = Hahn
picture-1f430 = Hase
picture-1f42b = Kamel
picture-1f987 = Fledermaus
picture-1f404 = Kuh
picture-1f412 = Affe
picture-1f986 = Ente
picture-1f40a = Krokodil
picture-1f994 = Igel
picture-1f98a = Fuchs
picture-1f43c = Panda
picture-1f99a = Pfau
picture-1f411 = Schaf
picture-1f40e = Pferd
picture-1f998 = Känguru
picture-1f99c = Papagei
picture-1f41b = Raupe
picture-1f431 = Katze
picture-1f988 = Hai
picture-1f9a2 = Schwan
picture-1f401 = Maus
picture-1f98c = Hirsch
picture-1f41c = Ameise
picture-1f428 = Koala
picture-1f98f = Nashorn
picture-1f990 = Garnele
picture-1f995 = Dinosaurier
picture-1f42f = Tiger
picture-1f985 = Adler
picture-1f410 = Ziege
picture-1f984 = Einhorn
picture-1f34e = Apfel
picture-1f34c = Banane
picture-1f347 = Trauben
picture-1f353 = Erdbeere
picture-1f349 = Wassermelone
picture-1f352 = Kirschen
picture-1f34d = Ananas
picture-1f34b = Zitrone
picture-1f95d = Kiwi
picture-1f955 = Karotte
picture-1f33d = Mais
picture-1f966 = Brokkoli
picture-1f346 = Aubergine
picture-1f951 = Avocado
picture-1f9c0 = Käse
picture-1f968 = Brezel
picture-1f950 = Croissant
picture-1f35e = Brot
picture-1f355 = Pizza
picture-1f354 = Hamburger
picture-1f35f = Pommes
picture-1f32d = Hotdog
picture-1f35d = Spaghetti
picture-1f373 = Spiegelei
picture-1f37f = Popcorn
picture-1f366 = Eis
picture-1f369 = Donut
picture-1f36a = Keks
picture-1f382 = Torte
picture-1f36d = Lutscher
picture-1f36b = Schokolade
picture-1f95b = Milch
picture-1f697 = Auto
picture-1f68c = Bus
picture-1f692 = Feuerwehrauto
picture-1f691 = Krankenwagen
picture-1f693 = Polizeiauto
picture-1f695 = Taxi
picture-1f69c = Traktor
picture-1f69a = Lastwagen
picture-1f6b2 = Fahrrad
picture-1f6f4 = Tretroller
picture-1f6f5 = Motorroller
picture-1f682 = Lokomotive
picture-1f681 = Hubschrauber
picture-1f680 = Rakete
picture-26f5 = Segelboot
picture-1f6a2 = Schiff
picture-1f6f8 = Ufo
picture-1f6a0 = Seilbahn
picture-1f991 = Tintenfisch
picture-1f99e = Hummer
picture-1f421 = Kugelfisch
picture-1f420 = Tropenfisch
picture-1f42c = Delfin
picture-1f41a = Muschel
picture-1f30a = Welle
picture-2693 = Anker
picture-1f334 = Palme
picture-1f9dc = Meerjungfrau
picture-1f534 = Kreis
picture-1f7e6 = Quadrat
picture-1f53a = Dreieck
picture-2b50 = Stern
picture-1f536 = Raute
picture-1f49a = Herz
picture-1f319 = Mond
picture-2795 = Plus
picture-274c = Kreuz
picture-2b55 = Ring
picture-1f4a7 = Tropfen
picture-26a1 = Blitz
picture-1f300 = Spirale
picture-2753 = Fragezeichen
picture-27b0 = Schleife
picture-1f4a0 = Blume
picture-1f532 = Rahmen
picture-1f3b5 = Note
picture-1f9f8 = Teddybär
picture-1f388 = Luftballon
picture-1fa81 = Drachen
picture-1fa80 = Jo-Jo
picture-1f9e9 = Puzzleteil
picture-1f3b2 = Würfel
picture-26bd = Fußball
picture-1f3c0 = Basketball
picture-1f941 = Trommel
picture-1f3ba = Trompete
picture-1f3b8 = Gitarre
picture-1f3a8 = Farben
picture-1f381 = Geschenk
picture-1f6f9 = Skateboard
picture-1f3a0 = Karussell
picture-1f3d3 = Tischtennis
picture-1f451 = Krone
picture-1f3af = Zielscheibe
picture-1f33b = Sonnenblume
picture-1f337 = Tulpe
picture-1f339 = Rose
picture-1f338 = Blüte
picture-1f333 = Baum
picture-1f335 = Kaktus
picture-1f340 = Kleeblatt
picture-1f341 = Blatt
picture-1f344 = Pilz
picture-1f330 = Kastanie
picture-1f308 = Regenbogen
picture-1f31e = Sonne
picture-1f3e1 = Haus
