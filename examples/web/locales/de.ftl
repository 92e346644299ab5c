### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### The glossary is in the library's file of the same name.

## When the game cannot run

no-scripts-title = Hier kann das Spiel nicht laufen
no-scripts-why = Du siehst es in einer Vorschau oder in einem Browser, in dem JavaScript ausgeschaltet ist.
no-scripts-computer = Am Computer: Lade diese Datei herunter und öffne sie aus deinen Downloads.
no-scripts-phone = Auf einem iPad oder Handy läuft so eine Datei vielleicht gar nicht. Bitte deine Lehrkraft um einen Link zum Spiel, oder darum, es als SCORM-Paket auf die Lernplattform zu stellen.
start-failed = Das Spiel konnte nicht starten. Es braucht Chrome 115, Firefox 121 oder Safari 16.4 und die ganze Datei.
crashed = Etwas ist schiefgegangen. Dein Spiel ist gespeichert. Lade die Seite neu, dann geht es weiter.

## Labels that several screens have

own-stars = { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
  }
own-pictures = { $pictures ->
    [one] { $pictures } Bild
   *[other] { $pictures } Bilder
  }
own-sounds = { $sounds ->
    [one] { $sounds } Ton
   *[other] { $sounds } Töne
  }
own-media = { $media ->
    [pictures] { own-pictures }
    [sounds] { own-sounds }
   *[both] { own-pictures } und { own-sounds }
  }
brand = Memory
count-pairs = { own-pairs }
count-turns = { own-turns }
count-hints = { own-hints }
count-stars = { own-stars }
count-wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
  }
part-of = { $part } von { $all }
size = { $rows } × { $columns }
and-more = { $count } weitere
close = Schließen
cancel = Abbrechen
undo = Rückgängig
start = Los
print = Drucken
you = Du
name = Name
your-name = Dein Name
your-name-optional = Dein Name, wenn du magst
no-name-yet = Noch kein Name
title = Titel
colour = Farbe
not-saved = Nicht gespeichert
all-lists = Alle Listen
the-list = Zur Liste
the-result = Das Ergebnis
study = Lernen
a-game = Spielen
study-them = Lernen
see-my-words = Meine Wörter
hand-them-out = Austeilen
download-csv = Als CSV herunterladen
download-backup = Sicherung herunterladen
how-to-win = So gewinnst du
daily-deal = Spiel des Tages
games-being-read = Einen Moment: Deine Spiele werden gelesen.
note-heard = Notiz: { $note }
untitled-list = Liste ohne Titel
untitled-report = Klassenbericht
untitled-report-numbered = Klassenbericht { $number }
untitled-pictures = Bilder
untitled-sounds = Töne
untitled-cards = Meine Karten
untitled-text = Eingefügter Text
untitled-copy = { $title } (meine Kopie)
unnamed-file = Ohne Namen
colour-name = { $colour ->
    [orange] Orange
    [teal] Türkis
    [pink] Pink
    [blue] Blau
    [green] Grün
    [purple] Lila
    [brown] Braun
    [red] Rot
    [yellow] Gelb
   *[indigo] Indigo
  }
avatar-name = { $avatar ->
    [sunglasses] Sonnenbrille
    [cowboy] Cowboyhut
    [party] Party
    [glasses] Brille
    [halo] Heiligenschein
    [stars] Sternaugen
    [yum] Lecker
    [wizard] Zauberer
    [fairy] Fee
    [ghost] Gespenst
    [alien] Alien
    [rocket] Rakete
    [rainbow] Regenbogen
    [sunflower] Sonnenblume
    [ball] Ball
   *[smile] Lachen
  }

## Around every screen

tab-play = Spielen
tab-new-game = Neues Spiel
tab-cards = Karten
tab-progress = Fortschritt
who-playing = Es spielt:
who-unknown = Wer?
who-change = Wechseln: { $name }
language = Sprache
language-of-browser = Wie der Browser
language-note = Die Übersetzungen stammen von einem KI-Modell. Niemand mit dieser Muttersprache hat sie geprüft.
try-again = Noch einmal versuchen
reading-files = { $files ->
    [one] { $files } Datei wird
   *[other] { $files } Dateien werden
  } gelesen …
show-as-text = Als Text zeigen
download-the-file = Datei herunterladen
close-message = Meldung schließen
ask-give-up = Dieses Spiel aufgeben?
ask-give-up-named = { $name }, willst du dieses Spiel aufgeben?
ask-give-up-study = Die Paare, die du schon gespielt hast, zählen trotzdem.
ask-give-up-yes = Ja, aufgeben
ask-give-up-no = Weiterspielen
ask-erase = Für immer löschen: { $thing }?
ask-erase-all = Alle { $count } Sachen für immer löschen?
ask-erase-why = Das lässt sich nicht rückgängig machen.
ask-erase-yes = Ja, löschen
ask-erase-no = Behalten
ask-voice = Online-Stimmen verwenden?
ask-voice-why = „{ $voice }“ ist nicht auf diesem Gerät. Dein Browser schickt jedes Wort, das er spricht, über das Internet an den Anbieter der Stimme. Das gilt für jede Liste, für die es hier keine Stimme gibt, bis du es bei einer Liste wieder ausschaltest.
ask-voice-yes = Ja, Wörter senden
ask-voice-no = Still bleiben
ask-class = Ist das eine andere Klasse?
ask-class-why = Keines dieser Kinder steht bisher in „{ $title }“.
ask-class-new = Neuen Bericht anlegen
ask-class-add = Dort hinzufügen
ask-scan = Scanne das mit der Kamera
ask-who-hands-in = Wer gibt ab?
ask-challenge = Fordere jemanden heraus
ask-copy-text = Der Text
ask-copy-how = Kopiere diesen Text und hebe ihn auf oder verschicke ihn. Fügst du ihn unter „Karten“ ein, öffnet er sich wieder.
ask-copy-yes = Kopieren

## What the page says of what was just done

bad-link = Dieser Link geht nicht: { $why }. Hier ist ein anderes Spiel.
link-needs-list = Dieser Link braucht eine Liste, und du hast noch keine eigenen Karten. Lege unter „Karten“ welche an.
damaged-link = Dieser Link geht nicht: Seine Karten sind abgeschnitten, beschädigt oder zu viele. Lass ihn dir noch einmal schicken. Hier ist ein anderes Spiel.
list-has-no-pair = Diese Liste hat noch kein Paar. Ein Paar braucht eine Vorderseite und eine Rückseite.
cannot-start = Dieses Spiel kann nicht starten: { $why }.
list-gone = Die Liste dieses Spiels ist gelöscht oder leer. Hier ist ein anderes Spiel.
no-review = Kein Rückblick: { $why }.
files-left-out = Weggelassen: { $names }. { $why }.
bad-save = { $file }: { $why }.
bad-list = { $file } lässt sich nicht verwenden: { $why }.
bad-text = Der Text lässt sich nicht verwenden: { $why }.
unknown-lines = { $file } ist kein Verlauf und keine Sicherung. Falls ein Editor die Datei gespeichert hat, nimm sie so, wie sie heruntergeladen wurde.
one-picture-a-face = Auf eine Kartenseite passt nur ein Bild. Die übrigen stehen jetzt in der Liste.
sounds-placed = Die Wörter dieser Liste haben { own-sounds } bekommen.
sounds-placed-new = { own-sounds } hinzugefügt. Diese Namen waren nicht in der Liste und stehen jetzt als neue Paare am Ende: { $names }.
microphone-not-offered = Dieser Browser bietet hier kein Mikrofon an. Öffne die Seite als Datei oder unter einer https-Adresse, oder wähle eine Tondatei.
microphone-refused = Das Mikrofon wurde nicht erlaubt. Erlaube es in den Einstellungen des Browsers für diese Seite, oder wähle eine Tondatei.
microphone-missing = Es wurde kein Mikrofon gefunden, oder ein anderes Programm benutzt es.
microphone-silent = Es war nichts zu hören. Prüfe das Mikrofon und versuche es noch einmal.
prompt-left-out = „{ $text }“ steht neben mehreren Bildern und wurde weggelassen.
media-left-out = Weggelassen: { own-media }. Das fehlt in der Datei, geht in diesem Browser nicht oder ist mehr, als die Seite fasst.
no-cards-in-page = { $file } ist eine Kopie dieser Seite ohne Karten.
newer-backup = Diese Sicherung stammt aus einer neueren Version dieser Seite. Öffne sie dort.
too-much-for-link = Diese Karten sind zu viel für einen Link. Lade stattdessen ein SCORM-Paket oder eine Kopie der Seite herunter.
too-much-for-handout = Diese Karten sind zu viel zum Austeilen. Es passen 2000 Bilder und 2000 Töne, zusammen 35 MB. Mach eine kleinere Liste.
link-copied = Der Link ist kopiert. Füge ihn jetzt in eine Nachricht ein.
drop-undone = Diese Dateien wurden nicht behalten. Du kannst sie noch einmal hierher ziehen.
nothing-to-hand-in = Spiele erst eine Runde zu Ende. Dann gibt es etwas abzugeben.
shared = Deine Ergebnisse sind in der App, die du gewählt hast. Achte darauf, dass sie bei deiner Lehrkraft ankommen.
not-shared = Es wurde nichts abgegeben.
results-saved = Gib deiner Lehrkraft jetzt die Datei „{ $file }“. Sie liegt in deinen Downloads.
only-backups = Diese Seite hat ihre eigenen Karten. Als Datei nimmt sie nur eine Sicherung an.
not-kept = Dieses Spiel ist zu lang zum Aufheben.
joined = { own-games } hinzugefügt.
joined-people = { own-games } hinzugefügt. Gespielt von: { $names }.
nothing-to-join = Alle diese Spiele waren schon hier.
finished-before = Dieses Spiel wurde schon beendet und zählt nur einmal.
game-waits = Das ist ein anderes Spiel. Euer gemeinsames geht weiter, wenn du zu der Person zurückwechselst, die es begonnen hat.
game-waits-named = Das ist ein anderes Spiel. Euer gemeinsames geht weiter, wenn oben wieder { $name } gewählt ist.
restored = Wiederhergestellt: { $people ->
    [one] { $people } Person
   *[other] { $people } Personen
  }, { $lists ->
    [one] { $lists } Liste
   *[other] { $lists } Listen
  } und { own-games }.
restored-reports = Unter „Fortschritt“ findest du daraus { $reports ->
    [one] { $reports } Klassenbericht
   *[other] { $reports } Klassenberichte
  }.
restored-deleted = Mehr liegt im Papierkorb, unten bei „Karten“.
restored-damaged = Die Sicherung ist beschädigt oder abgeschnitten. { $parts ->
    [one] { $parts } Teil ließ
   *[other] { $parts } Teile ließen
  } sich nicht lesen.
copied = Du änderst jetzt deine eigene Kopie, „{ $title }“.
lost-changes = Der Speicher dieses Browsers war gesperrt oder voll. Einige deiner letzten Änderungen sind darum weg.
unread-storage = Einiges, was hier gespeichert ist, kann diese Seite nicht lesen. Es bleibt, wie es ist.
in-a-frame = Wenn keine Datei gespeichert wurde, verbietet die Website um diese Seite herum Downloads. Öffne die Seite in einem eigenen Tab.
warning-unstored = Nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst weiterspielen, aber lade eine Sicherung herunter, bevor du die Seite schließt.
warning-partly-read = Der Speicher dieses Browsers hat nicht geantwortet. Hier und in Downloads können darum Listen und Spiele fehlen. Lade die Seite neu.
warning-unsent = Die Lernplattform hat deine Ergebnisse nicht angenommen. Sie bleiben auf diesem Gerät. Versuche es noch einmal oder drücke „Abgeben“.
warning-missing-media = In „{ $title }“ nicht gespeichert: { own-media }. Füge dieselben Dateien noch einmal hinzu oder entferne diese Paare.

## Reasons

why-too-large = Zu groß
why-no-file = Keine lesbare Datei. Bei einem Ordner ziehe die Dateien darin hierher
why-picture = Dieser Browser kann so ein Bild nicht lesen
why-heic = Dieser Browser kann keine HEIC-Fotos lesen. Exportiere sie als JPEG
why-video = Eine Karte kann kein Video zeigen
why-sound = Beschädigt, oder ein Ton, den dieser Browser nicht abspielen kann
why-long-sound = Zu lang für eine Karte. Es passen 45 Sekunden oder 2 MB MP3
why-zip = Eine beschädigte .zip-Datei, oder eine in einer anderen. Lade sie neu herunter, oder entpacke sie und ziehe die Dateien hierher
why-locked = Die Datei braucht ein Passwort. Entpacke die .zip-Datei und ziehe die Dateien hierher
why-too-many-files = Die .zip-Datei hat zu viele Dateien. Diese und alle danach wurden nicht gelesen
why-crashed = Die Datei ist beschädigt oder zu groß. Öffne sie in ihrem Programm und speichere sie neu
why-no-reader = Diese Kopie der Seite ist nicht vollständig. Lade sie neu oder hole sie noch einmal
why-handout = Das ist das Spiel selbst, ohne Ergebnisse. Die kommen vom Knopf „Abgeben“
why-backup = Das ist die Sicherung eines ganzen Geräts. Ergebnisse kommen vom Knopf „Abgeben“
why-empty = Die Datei ist leer
why-no-results = Die Datei hat keine Ergebnisse oder ist beschädigt

## Deleted things

thing-person = { $name }, mit allen Spielen
thing-unnamed-person = eine Person ohne Namen, mit allen Spielen
thing-list = die Liste „{ $title }“
thing-empty-pair = ein leeres Paar
thing-pair = das Paar „{ $pair }“ aus „{ $title }“
thing-picture = das Bild „{ $name }“ aus „{ $title }“
thing-sound = der Ton „{ $name }“ aus „{ $title }“
thing-round = ein angefangenes Spiel, { $rows } × { $columns }
thing-report = der Bericht „{ $title }“
thing-join = { own-games } aus { $names }
thing-gone = etwas, das nicht mehr da ist
deleted = Gelöscht: { $thing }.
removed = Entfernt: { $thing }.
brought-back = Zurückgeholt: { $thing }.
bin = Papierkorb
bin-counted = Papierkorb ({ $count })
bin-empty = Hier ist nichts. Was du löschst, bleibt hier, bis du es für immer löschst.
bin-about = Das bleibt hier, bis du es für immer löschst.
bin-erase-all = Alles für immer löschen
bin-restore = Zurückholen
bin-restore-thing = Zurückholen: { $thing }
bin-erase = Für immer löschen
bin-erase-thing = Für immer löschen: { $thing }
keep = Gut aufheben
keep-about = Personen, Listen und Spiele bleiben in diesem Browser. Eine Sicherung ist eine Datei mit alldem, zum Aufheben oder für ein anderes Gerät.
keep-restore = Sicherung einlesen

## The board

caption-preview = Schau genau hin!
caption-find = Finde die Paare
caption-second = Wo ist die andere?
caption-match = Ein Paar!
caption-miss = Kein Paar
caption-turn = { $name } ist dran
caption-again = Ein Paar! Nochmal { $name }
aside-pair = Diese Karte ergibt ein Paar.
aside-mate = Hier ist die andere.
aside-unseen = Nimm eine Karte, die noch niemand gesehen hat.
aside-show-no-more = Nimm eine bekannte Karte und verrate nichts.
aside-pass-to-end = Passe, dann endet das Spiel bei diesem Stand.
aside-pass = Passe: Eine neue Karte würde zu viel verraten.
aside-found = Dieses Paar ist gefunden. Nimm eine andere Karte.
aside-same-card = Nimm jetzt eine andere Karte.
aside-wait = Warte, { $name } ist dran.
aside-passed = { $name } passt.
aside-no-pass = Zum Passen braucht es zwei bekannte Karten, die kein Paar sind.
aside-listened = Wähle sie noch einmal, wenn es die richtige ist.
heard-new-game = Ein neues Spiel.
heard-keys = Auf dem Spielfeld führen die Pfeiltasten von Karte zu Karte. Eingabe oder Leertaste deckt eine auf.
heard-timed-preview = Alle Karten liegen kurz offen.
heard-preview = Alle Karten liegen zum Ansehen offen. Wähle „Bereit“, um sie zu verdecken.
heard-open = Alle Karten bleiben offen.
heard-game = Memory. { $rules }
heard-study = Lernen. { $rules }
the-board = Das Spielfeld
card-label = Spalte { $column }, Reihe { $row }: { $state ->
    [down] verdeckt
    [seen] verdeckt, bekannt
   *[up] { $card }
  }{ $numbered ->
    [yes] , Nummer { $number }
   *[no] {""}
  }
card-seen = bekannt
a-sound = ein Ton
hear-it = Anhören
wait-title = Einen Moment
wait-text = Deine Spiele werden gelesen.
occasion-practice = Übung: zählt nicht als Rekord
occasion-earlier = Das Spiel eines früheren Tages
occasion-rival = Sei besser als { $name }: { $result }
occasion-challenge = Zu schlagen: { $result }
to-win = Gewinnchance:
to-win-at-least = Gewinnchance, mindestens:
to-win-pair = Das Paar
to-win-unseen = Neue Karte
to-win-seen = Bekannte Karte
seat-found = { $found } von { own-pairs-dative }
seat-helped = bekommt Hilfe
unmute = Ton an
mute = Ton aus
full-screen = Vollbild
leave-full-screen = Vollbild verlassen
play-ready = Bereit
play-go-on = Weiter
play-hint = Tipp
play-pass = Passen
play-stop = Stopp
play-give-up = Aufgeben
play-stop-practice = Stopp: Übung beenden
play-challenge = Herausfordern
review = Rückblick

## The end of a game

end-record = Ein neuer Rekord!
end-your-stars = Du bekommst { own-stars }.
end-stars = { $name } bekommt { own-stars }.
end-to-beat = Das Ergebnis, das zu schlagen war: { $result }.
end-tie = Unentschieden!
end-you-beat = Du warst besser als { $name }!
end-you-win = Du gewinnst!
end-rival-wins = { $name } gewinnt!
end-friend-wins = Die andere Person gewinnt!
end-friend = Andere Person
end-no-result = Kein Ergebnis
end-hinted = Ohne Tipps könnten es drei sein.
end-nothing-forgotten = Nichts vergessen!
end-three-stars = Was für ein Gedächtnis!
end-two-stars = Gut gemerkt!
end-one-star = Merke dir mehr Karten, dann gibt es mehr Sterne.
end-back-to-review = Zurück zum Rückblick
end-again = Nochmal
end-bigger = Jetzt { $rows } × { $columns }
stars-earned = { $earned } von 3 Sternen
stars-about = Ein Spiel bringt bis zu drei, wenn du dir merkst, wo die Karten lagen. Pech nimmt dir keinen weg.
challenge-about = Die andere Person bekommt dieselben Karten an denselben Plätzen und sieht danach beide Ergebnisse.
challenge-too-much = Diese Karten sind zu viel für einen Link. Schicke stattdessen eine Kopie der Seite.
challenge-not-hosted = Diese Seite ist eine Datei auf deinem Gerät, ihr Link geht also nur hier. Schicke anderen eine Kopie der Seite.
challenge-link = Der Link
challenge-copy = Link kopieren
challenge-download = Kopie herunterladen

## The review

look-practise = Ab hier spielen
look-next-slip = Nächster Fehler
look-done = Fertig
look-takes-back = Beim Weiterspielen wird diese Karte zurückgenommen.
look-before-first = Vor der ersten Karte.
look-turn = Zug { $turn }.
look-turn-at = Zug { $turn }, { $place }.
look-better-at = Eine bessere Karte lag bei { $place }.
look-seen = Gesehen
look-the-slip = Fehler
look-better = Bessere Karte
look-flip = Aufgedeckte Karte
look-previous = Karte davor
look-next = Nächste Karte
look-turns = Erwartete Züge insgesamt
look-chance = Gewinnchance für { $name }
look-before = Vorher
look-slip = Fehler
look-bots-slip = Robo-Fehler
look-luck = Glück
look-after = Nachher
look-none = nichts
look-whole = Das ganze Spiel
look-tests = Bestandene Gedächtnisproben: { $passed } von { $tests }.
look-tests-named = Gedächtnisproben, die { $name } bestanden hat: { $passed } von { $tests }.
look-tests-about = Für die Sterne zählt jedes Vergessen als nicht bestandene Probe. Ein Paar mit Tipp und das letzte Paar sind keine Proben.
look-chart-turns = Erwartete Züge insgesamt: Weniger ist besser. Dicke rote Stücke sind Fehler, der Rest ist Glück oder Pech.
look-chart-chance = Die Gewinnchance. Dicke rote Stücke sind Fehler.
look-chart-pairs = Gefundene Paare. Punkte zeigen Fehler.

## How to win

win-about = Jede Karte, die du aufdeckst, hilft auch der anderen Seite. Wenn sich beide viel merken, gewinnt, wer im richtigen Moment weniger zeigt.
win-count = Zähle die versteckten Paare
win-count-how = Ein Paar ist versteckt, solange niemand eine seiner Karten gesehen hat. Rechne vor jedem Zug: die übrigen Paare minus die Karten, die du kennst.
win-count-example = Bei 7 übrigen Paaren und 3 bekannten Karten sind 4 Paare versteckt. Das ist gerade.
win-take = Nimm jedes Paar, das du kennst
win-take-why = Das geht den anderen Regeln vor, auch mitten im Zug.
win-even = Gerade? Eine neue Karte, dann eine bekannte
win-even-why = Eine zweite neue Karte würde der anderen Seite mehr helfen als dir. Im ersten Zug gibt es keine bekannte Karte, also nimm zwei neue.
win-odd = Ungerade? Zwei neue Karten
win-odd-why = Spiele so wie alle.
win-one = Nur eins? Passe, außer du liegst hinten
win-one-why = Wer jetzt eine neue Karte aufdeckt, verschenkt wahrscheinlich den ganzen Rest. Wenn ihr beide immer passt, endet das Spiel bei diesem Stand. Liegst du hinten, dann wage es also.
win-card-new = neu
win-card-seen = alt
win-card-pair = Paar
win-proof = Wie weit du damit kommst
win-proof-figures = Wer nichts vergisst und nur Paare nimmt, holt gegen den perfekten Roboter auf 4 × 4 in 100 Spielen 38 Punkte. Mit allen vier Regeln sind es 50, und mehr kann niemand erwarten.
win-proof-method = Ein Sieg ist ein Punkt, ein Unentschieden ein halber. Die Zahlen stammen aus 100.000 simulierten Spielen, in denen man nach einem Paar noch einmal dran war. Wenn du Karten vergisst, übe zuerst das Merken.
win-play = Gegen den perfekten Roboter spielen

## New game

new-faces = Was darauf ist
theme-numbers = Zahlen
theme-letters = Buchstaben
theme-animals = Tiere
theme-food = Essen
theme-vehicles = Fahrzeuge
theme-sea = Meer
theme-shapes = Formen
theme-toys = Spielzeug
theme-garden = Garten
new-aloud = Jede Karte vorsprechen
new-aloud-off = Nein
new-aloud-on = Ja
new-purpose = Wozu
new-size = Wie viele
new-size-all = { $rows } × { $columns }, alle { $pairs }
new-rules = Regeln
new-sight = Die Karten
new-hidden = Verdeckt
new-preview = Erst ansehen
new-open = Immer offen
new-after-match = Nach einem Paar
new-go-again = Nochmal dran
new-next-player = Wechseln
new-delay = Falsche Karten bleiben offen
new-moment = Kurz
new-four-seconds = 4 Sekunden
new-until-asked = Bis ich weitermache
new-backs = Zum Ansagen einer Karte
new-plain = Ohne Nummern
new-numbered = Mit Nummern
new-left = Angefangene Spiele
new-left-game = { $rows } × { $columns }: { $score }
new-left-list = { $title }, { $rows } × { $columns }: { $score }
new-resume = Weiterspielen
new-delete = Löschen
new-download = Dieses Spiel herunterladen
new-open-save = Gespeichertes Spiel öffnen
seats = Wer mitspielt
seats-learner = Wer lernt
seats-other-learner = Für jemand anderen tippe auf das Bild oben auf der Seite.
seats-add-person = + Person
seats-add-bot = + Roboter
seats-player = Platz { $number }
seats-name = Name auf Platz { $number }
seats-remove = Platz { $number } entfernen
seats-colour = Farbe auf Platz { $number }
seats-help = Hilfe
seats-help-for = Hilfe für Platz { $number }
seats-help-about = Mit Hilfe wackelt die andere Karte eines Paares, wenn sie schon zu sehen war. Das zählt als Tipp.
seats-someone-new = Jemand Neues
seats-even-bot = Roboter: gleich stark
seats-recall-bot = Roboter: einstellbar
seats-level-bot = Roboter: { $level }
seats-recall = Gedächtnis { $recall }

## People

people = Wer spielt?
people-edit = Ändern
people-edit-named = Ändern: { $name }
people-add = Person hinzufügen
people-games-stay = Die Spiele, die du bisher gespielt hast, bleiben deine.
people-back = Zurück zum Spiel
people-everyone = Alle
people-looks = Name und Bild
people-picture = Bild
people-delete = Diese Person löschen
people-start = Losspielen
people-play-as = Als { $name } spielen

## Study

meet-count = Neues Paar { $number } von { $all }
meet-heard = Neues Paar { $number } von { $all }: { $front } und { $back } gehören zusammen.
meet-hear-again = Noch einmal anhören
meet-hear = Ton anhören
meet-next = Weiter
meet-back = Zurück
meet-skip = Kann ich
meet-skip-why = Die kenne ich schon
study-correction = Diese zwei gehören zusammen
study-day-done = Fertig für heute!
study-more = Es gibt noch etwas zu tun
study-all-right = Alles richtig!
study-round-done = Runde geschafft
study-round-stopped = Runde abgebrochen
study-known = { $pairs } gelernt
study-learning = { $pairs } am Üben
study-new = { $pairs } neu
study-missed = Falsch
study-keep-going = Weiterüben
study-next-round = Nächste Runde
words-game = Zum Spiel
words-about = Ein Paar ist gelernt, wenn du es findest, ohne es gerade gesehen zu haben. Es verblasst, wenn du es zu lange nicht übst.
words-hardest = Die schwersten
words-missed = in { $missed } von { own-rounds } falsch
words-learning = Am Üben ({ $pairs })
words-known = Gelernt ({ $pairs })
words-new = Neu ({ $pairs })
words-cut = Das sind die ersten { $count }.
words-new-a-day = Neue Paare pro Tag

## Voices

silence-no-language = Um die Wörter zu hören, gib für jede Seite der Liste die Sprache an.
silence-no-voice = { $language } wird nicht vorgesprochen: Dieses Gerät hat dafür keine Stimme.
silence-neither = Dieses Gerät hat keine Stimme für { $language } und { $other } und kann sie nicht vorsprechen.
silence-online = { $language } wird nicht vorgesprochen: Dieses Gerät hat dafür nur eine Online-Stimme.
silence-failed = { $language } wird nicht vorgesprochen: Die Stimme hat nicht funktioniert.
voice-use = Verwenden …
voice-online = Eine Online-Stimme spricht diese Wörter.
voice-stop = Nicht mehr verwenden
by-ear = Nach Gehör spielen
by-ear-off = Aus
by-ear-fronts = Vorderseiten hören
by-ear-backs = Rückseiten hören
by-ear-about = Diese Karten zeigen ihre Wörter erst, wenn sie gefunden sind oder beim Lernen verbessert werden. Was nicht zu hören ist, behält seine Wörter.

## Lists

shelf = Deine Listen
shelf-new = Eine neue Liste
shelf-paste = Tippe oder füge eine Liste ein, ein Paar pro Zeile
shelf-example =
    Hund - dog
    Katze - cat
shelf-file = Datei wählen
shelf-pictures = Bilder wählen
shelf-empty = Leere Liste anlegen
shelf-drop = Oder ziehe sie auf diese Seite: Excel, Word, CSV, Anki, Quizlet, Markdown, Bilder oder Töne. Sie werden auf deinem Gerät gelesen und nicht hochgeladen.
shelf-add = Hinzufügen
shelf-make = Liste anlegen
shelf-languages = { $front } – { $back }
shelf-done = für heute fertig
shelf-left = { $pairs } für heute
shelf-guest = An dich ausgeteilt
shelf-part = { $title } ({ own-pairs })
edit-guest = Diese Liste kam mit einem Link oder wurde ausgeteilt. Wenn du sie änderst, entsteht eine eigene Kopie.
edit-play = Spielen
edit-delete = Diese Liste löschen
edit-title = Gib ihr einen Titel
edit-no-language = Keine Angabe
edit-fronts-in = Sprache vorne
edit-backs-in = Sprache hinten
edit-match = Zu jedem Bild gehört
edit-same-picture = Dasselbe Bild
edit-file-name = Sein Dateiname
edit-case = Ein Wort in Groß- und Kleinschreibung ist
edit-case-same = Dasselbe
edit-case-different = Verschieden
edit-find = Wort suchen
edit-add = Zur Liste hinzufügen
edit-paste = Tippe oder füge weitere Paare ein
edit-add-file = Datei hinzufügen
edit-add-pictures = Bilder hinzufügen
edit-drop = Eine Datei, die du hierher ziehst, kommt in diese Liste. Ein Bild oder Ton landet auf der Kartenseite, auf die du ihn ziehst. Töne wie Hund.mp3 finden ihr Wort selbst.
rows = Die Paare
rows-shared = Paar { $number } hat auch eine dieser Seiten. Dieses hier kommt darum nur beim Lernen dran.
rows-incomplete = Zum Spielen braucht es eine Vorderseite und eine Rückseite.
rows-more = Mehr zeigen (noch { $count })
rows-add = Paar hinzufügen
rows-none-found = Kein Paar hat dieses Wort.
rows-note-for = Notiz zu Paar { $number }
rows-note = Notiz von Paar { $number }
rows-note-example = Aussprache oder Beispiel
rows-sounds = Töne von Paar { $number }
rows-remove = Paar { $number } entfernen
rows-words = Wörter, wenn du magst
rows-front = Vorderseite
rows-back = Rückseite
own-side = { $side ->
    [front] Vorderseite
   *[back] Rückseite
  } von Paar { $number }
rows-face = { own-side }
rows-add-picture = Bild hinzufügen
rows-picture-for = Bild für die { own-side }
rows-remove-picture = Bild „{ $name }“ entfernen
rows-remove-picture-from = Bild „{ $name }“ auf der { own-side } entfernen
rows-play-sound = Ton der { own-side } abspielen
rows-remove-sound = Ton der { own-side } entfernen
rows-speak = { own-side }: Sprich jetzt
rows-wait = { own-side }: Warten auf das Mikrofon
rows-record = Aufnehmen
rows-stop = Stopp
rows-listen = Anhören
rows-sound-file = Tondatei
read-file = { $file } ergab { own-pairs }.
read-text = Der Text ergab { own-pairs }.
read-shared-face = Zeile { $line } hat eine Seite, die auch Zeile { $earlier } hat.
read-close = Hinweise schließen
read-sheet = Blatt
read-more = { $notes ->
    [one] { $notes } weiterer Hinweis
   *[other] { $notes } weitere Hinweise
  }
read-another-way = Anders lesen
read-first-row = Die erste Zeile
read-guess = Automatisch
read-header = Ist eine Kopfzeile
read-pair = Ist ein Paar
read-columns = Spalten
read-separator = Trennzeichen
read-separator-example = = oder tab
read-encoding = Zeichensatz
read-guess-again = Neu erkennen

## Handing out

out = { $title } austeilen
out-no-pair = Diese Liste hat noch kein Paar. Ein Paar braucht eine Vorderseite und eine Rückseite.
out-opens-as = Die Karten sind zum
out-pairs = Paare pro Spiel
out-language = Sprache der Seite
out-own-language = Die Sprache des Kindes
out-game-about = Die Karten liegen verdeckt. Du siehst, wer gespielt hat, aber nicht, welche Wörter sitzen.
out-nothing-new = Ohne neue Paare pro Tag hat ein Kind, das diese Liste noch nicht kennt, nichts zu tun.
out-study-about = Die Kinder lernen die Wörter kennen und ordnen sie dann zu. Ein Wort gilt als gelernt, wenn sie es an einem anderen Tag finden. Gib ihnen also mindestens zwei Tage.
out-preview = Ansehen wie ein Kind
out-any-device = Für jedes Gerät, auch iPads.
out-platform = Auf der Lernplattform
out-platform-game = Füge die .zip-Datei in Moodle, Canvas oder Ähnlichem als SCORM-Lernpaket hinzu. Es meldet dir von selbst, wer alle Paare gespielt hat.
out-platform-study = Füge die .zip-Datei in Moodle, Canvas oder Ähnlichem als SCORM-Lernpaket hinzu. Es meldet dir von selbst, wer alle Paare gespielt hat und wie viel jedes Kind kann.
out-scorm = SCORM-Paket herunterladen
out-link = Per Link oder QR-Code
out-link-how = Die Kinder drücken „Abgeben“ und schicken dir eine Datei.
out-link-make = Link erstellen
out-link-not-here = Von hier aus nicht.
out-link-no-address = Diese Seite hat keine Webadresse, ihr Link ginge also bei niemandem sonst. Wer die Website deiner Schule betreut, kann sie dort ablegen.
out-link-field = Der Link, zum Einfügen in eine Nachricht
out-code = Der Link als QR-Code
out-code-large = Code groß zeigen
out-code-too-long = Dieser Link ist zu lang für einen QR-Code.
out-file = Als Datei
out-file-for = Nur für Computer.
out-file-how = Auf iPads, Handys und in der Vorschau einer Plattform läuft sie vielleicht nicht. Die Kinder drücken „Abgeben“ und schicken dir eine Datei.
out-file-download = Kopie der Seite herunterladen
out-paper = Auf Papier
out-paper-for = Für den Tisch.
out-paper-how = Karten zum Ausschneiden, auf Wunsch mit Rückseiten.
out-paper-print = Karten drucken
paper = Karten zum Ausschneiden
paper-backs = Rückseiten
paper-blank = Leer
paper-pattern = Mit Muster
paper-both-sides = Drucke beidseitig, an der langen Kante gewendet. Durch das Muster scheinen die Wörter nicht durch.
paper-parts = Diese Liste wird in Teilen gedruckt
paper-part = Paare { $first } bis { $last }
paper-cut = Zu viel Text, darum mit … gekürzt ({ $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
  }): { $names }.
paper-shared = Eine Seite, die auch ein anderes Paar hat, sodass mehr als eine Karte passt ({ own-pairs }): { $names }.
paper-sounds = Ein Ton, von dem auf Papier nur der Name bleibt ({ own-pairs }): { $names }.

## The pupil's view

hand-in = Abgeben
pupil-not-you = Nicht du?
pupil-best = Bestwert: { $score }
pupil-not-now = Jetzt nicht
task-sent = Deine Lehrkraft hat deine Ergebnisse.
own-new-pairs = { $pairs ->
    [one] { $pairs } neues Paar
   *[other] { $pairs } neue Paare
  }
task-tomorrow = Spiele morgen weiter: noch { own-new-pairs }.
task-again = Spiele noch einmal: noch { own-new-pairs }.
task-file-ready = Deine Datei ist fertig. Gib sie deiner Lehrkraft.
task-hand-in = Drücke jetzt „Abgeben“.
task-study-hand-in = Übe die Paare von heute, dann „Abgeben“.
task-game-hand-in = Finde alle Paare, dann „Abgeben“.
task-study = Übe die Paare, bis du für heute fertig bist.
task-game = Finde alle Paare.
preview = Vorschau
preview-about = So sieht es ein Kind. Hier wird nichts gespeichert.
preview-end = Vorschau beenden

## Progress

progress-none = Noch keine Spiele. Spiele eins zu Ende, dann stehen hier deine Rekorde.
progress-recall = Gedächtnis: { $recall } von 100
progress-words = Wörter
progress-words-of = Meine Wörter aus { $title }
progress-study = { $title } lernen
progress-history = Dein Verlauf
progress-history-about = Eine Datei mit deinen Spielen, für ein anderes Gerät oder für das Programm.
progress-download = Meinen Verlauf herunterladen
progress-added = Hinzugefügte Spiele
progress-remove = Entfernen
progress-remove-thing = Entfernen: { $thing }
progress-class = Für eine Klasse
progress-class-about = Ziehe die Dateien, die die Kinder abgegeben haben, auf diese Seite, auch als .zip-Datei. Daraus entsteht der Klassenbericht.
progress-open-histories = Abgaben öffnen
progress-another-class = Weitere Klasse anlegen
progress-open = Öffnen
progress-open-report = { $title } öffnen
hardest = Die schwersten Paare
hardest-table = Tabelle der schwersten Paare
hardest-pair = Paar
hardest-missed = Falsch
hardest-confused = Verwechselt mit

## A class's report

report-being-read = Einen Moment: Die Spiele werden gelesen.
report-add-files = Weitere Dateien
report-add-to-own = Diese Spiele zu meinen hinzufügen
report-delete = Diesen Bericht löschen
report-drop = Ziehe die Dateien der Kinder hierher, auch als .zip-Datei.
report-files = Die Dateien
report-read-in-full = { $files ->
    [one] { $files } Datei wurde
   *[other] { $files } Dateien wurden
  } ganz gelesen
report-undo-drop = Diese Dateien wieder herausnehmen
receipt-left-out = Weggelassen: { $why }.
receipt-no-round = Darin ist keine Runde.
receipt-nothing-new = Nichts Neues: Der Bericht hatte das schon ({ own-rounds }; { $names }).
receipt-added = { own-rounds } hinzugefügt ({ $names }).
receipt-had-more = Außerdem schon im Bericht: { $count }.
receipt-bots = Roboter
receipt-renamed = In einer anderen Datei heißt dieses Kind { $name }. Sind es zwei, dann haben sie auf einem gemeinsamen Gerät als eine Person gespielt.
receipt-also-from = { $name } hat dieselben Runden abgegeben.
receipt-row-left-out = Du hast die Zeile dieses Kindes aus dem Bericht weggelassen.
receipt-other-class = Die früheren Dateien dieses Kindes stehen in „{ $title }“.
report-who = Wer gespielt hat
report-list = Liste
report-all-cards = Alle Karten
report-days = Zeitraum
report-this-week = Diese Woche
report-last-week = Letzte Woche
report-two-weeks = Letzte und diese Woche
report-all-days = Alle Tage
report-other-days = Andere Tage
report-from = Von
report-to = Bis
report-summary = { $of_list ->
    [yes] { $title }
   *[no] Alle Karten
  }{ $span ->
    [between] , vom { $since } bis zum { $until }
    [since] , seit dem { $since }
    [until] , bis zum { $until }
   *[all] {""}
  }: Gespielt von { $played } von { $pupils ->
    [one] { $pupils } Kind
   *[other] { $pupils } Kindern
  }.
report-known-about = Ein neues Wort gilt als gelernt, wenn ein Kind es an einem anderen Tag findet, oder sofort, wenn es das Kennenlernen überspringt. Es verblasst, wenn es wochenlang liegen bleibt.
report-games-about = Diese Runden waren Spiele mit verdeckten Karten. Sie zeigen nicht, welche Wörter ein Kind kann.
report-off-the-shelf = Diese Liste steht nicht unter „Karten“. Darum hat sie hier die Paare, die jemand gespielt hat, alte und neue Fassungen getrennt.
report-other-rounds = Ihre Runden sind von anderen Tagen.
report-show-last-week = Letzte Woche zeigen
report-show-all = Alle Tage zeigen
report-nothing = Nichts abgegeben:
report-nothing-these-days = Für diese Tage nichts abgegeben:
report-only-given-up = Nur aufgegebene Runden:
report-pupils = Die Kinder
report-last-played = Zuletzt gespielt
report-rounds = Runden
report-given-up = Aufgegeben
report-known = Gelernt
report-met = Schon dran
report-known-of-met = Gelernt, von den geübten
report-plus-given-up = +{ $rounds } aufgegeben
report-never = nie
report-same-name = Derselbe Name in zwei Dateien ist
report-one-pupil = Ein Kind
report-two-pupils = Zwei Kinder
report-rows = Zeilen zusammenlegen, umbenennen oder weglassen
report-rows-about = Ein Kind, das auf zwei Geräten gespielt hat, hat zwei Zeilen.
report-choose-row = Zeile wählen
report-this-row = Diese Zeile
report-call-it = Neuer Name
report-same-as = Ist dasselbe Kind wie
report-join = Zusammenlegen
report-leave-out = Diese Zeile weglassen
report-is-left-out = { $name } ist weggelassen.
report-is-joined = { $name } und { $other } sind zusammengelegt.
report-is-joined-elsewhere = { $name } ist mit einer anderen Zeile zusammengelegt.
report-undo = Rückgängig: { $what }
grid = Wer was kann: { $title }
grid-table = Kinder und Paare, Tabelle { $number }
grid-cut = Das sind die ersten { $shown } von { own-pairs-dative }. Die CSV-Datei hat alle.
grid-cell = { $name }: { $state }
grid-known = gelernt
grid-learning = am Üben
grid-missed = zuletzt falsch
grid-new = noch nicht dran
