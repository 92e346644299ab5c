### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### The glossary is in the library's file of the same name.

own-stars = { $stars ->
    [one] { $stars } gwiazdka
    [few] { $stars } gwiazdki
    [many] { $stars } gwiazdek
   *[other] { $stars } gwiazdek
  }
own-sounds = { $sounds ->
    [one] { $sounds } dźwięk
    [few] { $sounds } dźwięki
    [many] { $sounds } dźwięków
   *[other] { $sounds } dźwięków
  }
own-pictures = { $pictures ->
    [one] { $pictures } obrazek
    [few] { $pictures } obrazki
    [many] { $pictures } obrazków
   *[other] { $pictures } obrazków
  }
own-games-acc = { $games ->
    [one] { $games } grę
    [few] { $games } gry
    [many] { $games } gier
   *[other] { $games } gry
  }
own-stars-acc = { $stars ->
    [one] { $stars } gwiazdkę
    [few] { $stars } gwiazdki
    [many] { $stars } gwiazdek
   *[other] { $stars } gwiazdek
  }
own-rounds-gen = { $rounds ->
    [one] { $rounds } rundy
    [few] { $rounds } rund
    [many] { $rounds } rund
   *[other] { $rounds } rundy
  }
own-new-pairs = { $pairs ->
    [one] { $pairs } nowa para
    [few] { $pairs } nowe pary
    [many] { $pairs } nowych par
   *[other] { $pairs } nowych par
  }
own-rounds-acc = { $rounds ->
    [one] { $rounds } rundę
    [few] { $rounds } rundy
    [many] { $rounds } rund
   *[other] { $rounds } rundy
  }

## When the game cannot run

no-scripts-title = Ta gra tutaj nie działa
no-scripts-why = Oglądasz ją w podglądzie albo w przeglądarce z wyłączonym JavaScriptem.
no-scripts-computer = Na komputerze pobierz ten plik i otwórz go z folderu Pobrane.
no-scripts-phone = Na iPadzie lub telefonie taki plik może w ogóle nie działać. Poproś nauczyciela o link do gry albo o dodanie jej do platformy szkolnej jako pakietu SCORM.
start-failed = Nie udało się uruchomić gry. Potrzebny jest Chrome 115, Firefox 121 lub Safari 16.4 oraz cały ten plik.
crashed = Coś poszło nie tak. Twoja gra jest zapisana: odśwież stronę, żeby grać dalej.

## Labels that several screens have

brand = Memory
count-pairs = { own-pairs }
count-turns = { own-turns }
count-hints = { own-hints }
count-stars = { own-stars }
count-wins = { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
    [many] { $wins } wygranych
   *[other] { $wins } wygranych
  }
part-of = { $part } z { $all }
size = { $rows } × { $columns }
and-more = jeszcze { $count }
close = Zamknij
cancel = Anuluj
undo = Cofnij
start = Start
print = Drukuj
you = Ty
name = Imię
your-name = Twoje imię
your-name-optional = Twoje imię, jeśli chcesz
no-name-yet = Jeszcze bez imienia
title = Tytuł
colour = Kolor
not-saved = Nie zapisano
all-lists = Wszystkie listy
the-list = Lista
the-result = Wynik
study = Nauka
a-game = Gra
study-them = Ucz się
see-my-words = Moje słowa
hand-them-out = Rozdaj
download-csv = Pobierz jako CSV
download-backup = Pobierz kopię zapasową
how-to-win = Jak wygrać
daily-deal = Gra dnia
games-being-read = Chwileczkę: trwa wczytywanie twoich gier.
note-heard = Notatka: { $note }
untitled-list = Lista bez tytułu
untitled-report = Raport klasy
untitled-report-numbered = Raport klasy { $number }
untitled-pictures = Obrazki
untitled-sounds = Dźwięki
untitled-cards = Moje karty
untitled-text = Wklejony tekst
untitled-copy = { $title } (moja kopia)
unnamed-file = Bez imienia
colour-name = { $colour ->
    [orange] Pomarańczowy
    [teal] Turkusowy
    [pink] Różowy
    [blue] Niebieski
    [green] Zielony
    [purple] Fioletowy
    [brown] Brązowy
    [red] Czerwony
    [yellow] Żółty
   *[indigo] Granatowy
  }
avatar-name = { $avatar ->
    [sunglasses] Ciemne okulary
    [cowboy] Kapelusz kowboja
    [party] Przyjęcie
    [glasses] Okulary
    [halo] Aureola
    [stars] Gwiazdki w oczach
    [yum] Mniam
    [wizard] Czarodziej
    [fairy] Wróżka
    [ghost] Duch
    [alien] Kosmita
    [rocket] Rakieta
    [rainbow] Tęcza
    [sunflower] Słonecznik
    [ball] Piłka
   *[smile] Uśmiech
  }

## Around every screen

tab-play = Graj
tab-new-game = Nowa gra
tab-cards = Karty
tab-progress = Postępy
who-playing = Gra:
who-unknown = Kto?
who-change = Teraz gra { $name }
language = Język
language-of-browser = Jak w przeglądarce
language-note = Tłumaczenia napisał model sztucznej inteligencji i nie sprawdził ich żaden rodzimy użytkownik języka.
try-again = Spróbuj ponownie
reading-files = Wczytywanie { $files ->
    [one] { $files } pliku
    [few] { $files } plików
    [many] { $files } plików
   *[other] { $files } plików
  }…
show-as-text = Pokaż jako tekst
download-the-file = Pobierz plik
close-message = Zamknij tę wiadomość
ask-give-up = Poddać tę grę?
ask-give-up-named = { $name }: poddać tę grę?
ask-give-up-study = Rozegrane już pary nadal się liczą.
ask-give-up-yes = Tak, poddaję się
ask-give-up-no = Gram dalej
ask-erase = Usunąć na zawsze: { $thing }?
ask-erase-all = Usunąć na zawsze wszystko ({ $count })?
ask-erase-why = Tego nie da się cofnąć.
ask-erase-yes = Tak, usuń
ask-erase-no = Zostaw
ask-voice = Użyć głosów z internetu?
ask-voice-why = Głosu „{ $voice }” nie ma na tym urządzeniu. Przeglądarka wysyła każde czytane słowo przez internet do twórcy głosu. Dotyczy to każdej listy, która nie ma tu głosu, dopóki nie wyłączysz tego na stronie listy.
ask-voice-yes = Tak, wysyłaj słowa
ask-voice-no = Bez głosu
ask-class = Czy to inna klasa?
ask-class-why = Żadnej z tych osób nie ma jeszcze w raporcie „{ $title }”.
ask-class-new = Zacznij nowy raport
ask-class-add = Dodaj do niego
ask-scan = Zeskanuj to aparatem
ask-who-hands-in = Kto oddaje?
ask-challenge = Rzuć komuś wyzwanie
ask-copy-text = Tekst
ask-copy-how = Skopiuj ten tekst i zachowaj go albo wyślij. Wklejony w zakładce Karty otworzy się znowu.
ask-copy-yes = Kopiuj

## What the page says of what was just done

bad-link = Ten link nie działa: { $why }. Oto inna gra.
link-needs-list = Ten link potrzebuje listy, a nie masz jeszcze własnych kart: dodaj je w zakładce Karty.
damaged-link = Ten link nie działa: jego karty są ucięte, uszkodzone albo jest ich za dużo. Poproś o niego jeszcze raz. Oto inna gra.
list-has-no-pair = Ta lista nie ma jeszcze żadnej pary. Para potrzebuje przodu i tyłu.
cannot-start = Nie można zacząć tej gry: { $why }.
list-gone = Lista tej gry jest usunięta albo pusta, więc oto inna gra.
no-review = Bez omówienia: { $why }.
files-left-out = Pominięto { $names }: { $why }.
bad-save = { $file }: { $why }.
bad-list = Nie można użyć pliku { $file }: { $why }.
bad-text = Nie można użyć tego tekstu: { $why }.
unknown-lines = { $file } to nie historia ani kopia zapasowa. Jeśli zapisał go edytor, użyj pliku w takiej postaci, w jakiej został pobrany.
one-picture-a-face = Na stronie karty mieści się jeden obrazek. Resztę dodano do listy.
sounds-placed = Do słów z tej listy dodano { own-sounds }.
sounds-placed-new = Dodano { own-sounds }. Tych nazw nie było na liście, więc są nowymi parami na jej końcu: { $names }.
microphone-not-offered = Ta przeglądarka nie udostępnia tu mikrofonu. Otwórz stronę jako plik lub pod adresem https albo wybierz plik z dźwiękiem.
microphone-refused = Nie ma zgody na mikrofon. Zezwól na niego w ustawieniach przeglądarki dla tej strony albo wybierz plik z dźwiękiem.
microphone-missing = Nie znaleziono mikrofonu albo używa go inny program.
microphone-silent = Nic nie było słychać. Sprawdź mikrofon i spróbuj ponownie.
prompt-left-out = Pominięto tekst „{ $text }”, który stoi przy kilku obrazkach.
own-media = { $media ->
    [pictures] { own-pictures }
    [sounds] { own-sounds }
   *[both] { own-pictures } i { own-sounds }
  }
media-left-out = Pominięto { own-media }: brak w pliku, rodzaj nieznany tej przeglądarce albo więcej, niż mieści strona.
no-cards-in-page = { $file } to kopia tej strony bez kart.
newer-backup = Tę kopię zapasową zrobiła nowsza wersja tej strony. Otwórz ją tam.
too-much-for-link = Te karty nie mieszczą się w linku. Pobierz pakiet SCORM albo kopię strony.
too-much-for-handout = Te karty nie mieszczą się w jednym zadaniu: limit to 2000 obrazków, 2000 dźwięków i razem 35 MB. Zrób mniejszą listę.
link-copied = Link skopiowany. Teraz wklej go do wiadomości.
drop-undone = Tych plików nie zachowano. Możesz upuścić je jeszcze raz.
nothing-to-hand-in = Najpierw skończ rundę. Wtedy będzie co oddać.
shared = Twoje wyniki są w wybranej aplikacji. Dopilnuj, żeby dotarły do nauczyciela.
not-shared = Niczego nie oddano.
results-saved = Teraz przekaż nauczycielowi plik „{ $file }”. Jest w folderze Pobrane.
only-backups = Ta strona ma własne karty. Przyjmuje tylko plik z kopią zapasową.
not-kept = Ta gra jest za długa, żeby ją zachować.
joined = Dodano { own-games-acc }.
joined-people = Dodano { own-games-acc }. Gracze: { $names }.
nothing-to-join = Wszystkie te gry już tu były.
finished-before = Ta gra jest już ukończona i liczy się raz.
game-waits = To inna gra. Żeby wrócić do wspólnej, wybierz osobę, która ją zaczęła.
game-waits-named = To inna gra. Żeby wrócić do wspólnej, wybierz osobę: { $name }.
restored = Przywrócono { $people ->
    [one] { $people } osobę
    [few] { $people } osoby
    [many] { $people } osób
   *[other] { $people } osób
  }, { $lists ->
    [one] { $lists } listę
    [few] { $lists } listy
    [many] { $lists } list
   *[other] { $lists } list
  } i { own-games-acc }.
restored-reports = W zakładce Postępy znajdziesz z niej { $reports ->
    [one] { $reports } raport
    [few] { $reports } raporty
    [many] { $reports } raportów
   *[other] { $reports } raportów
  }.
restored-deleted = Więcej jest w Koszu, na dole zakładki Karty.
restored-damaged = Kopia zapasowa jest uszkodzona albo ucięta i nie udało się odczytać { $parts ->
    [one] { $parts } części
    [few] { $parts } części
    [many] { $parts } części
   *[other] { $parts } części
  }.
copied = Zmieniasz teraz własną kopię, „{ $title }”.
lost-changes = Pamięć tej przeglądarki była zablokowana albo pełna, więc część ostatnich zmian przepadła.
unread-storage = Ta strona nie umie odczytać części zapisanych tu danych. Zostają one bez zmian.
in-a-frame = Jeśli plik się nie zapisał, witryna wokół tej strony blokuje pobieranie. Otwórz stronę w osobnej karcie przeglądarki.
warning-unstored = Nie zapisano: pamięć tej przeglądarki jest zablokowana albo pełna. Możesz grać dalej, ale przed zamknięciem strony pobierz kopię zapasową.
warning-partly-read = Pamięć tej przeglądarki nie odpowiedziała, więc tu i w pobranych plikach może brakować list i gier. Odśwież stronę.
warning-unsent = Platforma szkolna nie przyjęła twoich wyników. Są zapisane na tym urządzeniu: spróbuj ponownie albo naciśnij Oddaj.
warning-missing-media = Z listy „{ $title }” nie udało się zapisać: { own-media }. Dodaj te same pliki jeszcze raz albo usuń te pary.

## Reasons

why-too-large = plik jest za duży
why-no-file = tego nie da się odczytać jako pliku. Jeśli to folder, upuść pliki z niego
why-picture = ta przeglądarka nie czyta takich obrazków
why-heic = ta przeglądarka nie czyta zdjęć HEIC. Wyeksportuj je jako JPEG
why-video = karta nie może pokazać filmu
why-sound = dźwięk jest uszkodzony albo ta przeglądarka go nie odtwarza
why-long-sound = dźwięk jest za długi na kartę, która mieści 45 sekund albo 2 MB MP3
why-zip = uszkodzony .zip albo jeden w drugim. Pobierz go ponownie albo rozpakuj i upuść jego pliki
why-locked = wymaga hasła. Rozpakuj .zip i upuść jego pliki
why-too-many-files = .zip ma za dużo plików, więc nie odczytano ani tego, ani następnych
why-crashed = plik jest uszkodzony albo za duży: otwórz go w jego programie i zapisz ponownie
why-no-reader = ta kopia strony jest niepełna: odśwież ją albo pobierz ponownie
why-handout = to sama gra, bez wyników. Wyniki daje jej przycisk Oddaj
why-backup = to kopia zapasowa całego urządzenia. Wyniki daje przycisk Oddaj
why-empty = plik jest pusty
why-no-results = plik nie ma wyników albo jest uszkodzony

## Deleted things

thing-person = { $name }, razem z grami
thing-unnamed-person = osoba bez imienia, razem z grami
thing-list = lista „{ $title }”
thing-empty-pair = pusta para
thing-pair = para „{ $pair }” z listy „{ $title }”
thing-picture = obrazek „{ $name }” z listy „{ $title }”
thing-sound = dźwięk „{ $name }” z listy „{ $title }”
thing-round = niedokończona gra { $rows } × { $columns }
thing-report = raport „{ $title }”
thing-join = { own-games } ({ $names })
thing-gone = coś, czego już nie ma
deleted = W koszu: { $thing }.
removed = Usunięto: { $thing }.
brought-back = Przywrócono: { $thing }.
bin = Kosz
bin-counted = Kosz ({ $count })
bin-empty = Nic tu nie ma. To, co usuniesz, czeka tutaj, aż usuniesz to na zawsze.
bin-about = Te rzeczy czekają tutaj, aż usuniesz je na zawsze.
bin-erase-all = Usuń wszystko na zawsze
bin-restore = Przywróć
bin-restore-thing = Przywróć: { $thing }
bin-erase = Usuń na zawsze
bin-erase-thing = Usuń na zawsze: { $thing }
keep = Zabezpiecz dane
keep-about = Osoby, listy i gry zostają w tej przeglądarce. Kopia zapasowa to jeden plik z nimi wszystkimi, do zachowania albo na inne urządzenie.
keep-restore = Wczytaj kopię zapasową

## The board

caption-preview = Przyjrzyj się!
caption-find = Znajdź pary
caption-second = Gdzie jest druga?
caption-match = Para!
caption-miss = To nie para
caption-turn = Teraz { $name }
caption-again = Para! Znowu { $name }
aside-pair = Ta karta tworzy parę.
aside-mate = Tu jest druga.
aside-unseen = Wybierz kartę, której nikt nie widział.
aside-show-no-more = Odkryj znaną kartę i niczego nie zdradzaj.
aside-pass-to-end = Spasuj i zakończ grę z tym wynikiem.
aside-pass = Spasuj: nowa karta zdradziłaby za dużo.
aside-found = Ta para jest już znaleziona. Wybierz inną kartę.
aside-same-card = Teraz wybierz inną kartę.
aside-wait = Poczekaj, gra { $name }.
aside-passed = { $name } pasuje.
aside-no-pass = Żeby spasować, trzeba dwóch znanych kart, które nie są parą.
aside-listened = Jeśli to ta, wybierz ją jeszcze raz.
heard-new-game = Nowa gra.
heard-keys = Na planszy strzałki przechodzą z karty na kartę, a Enter lub spacja ją odkrywa.
heard-timed-preview = Wszystkie karty są przez chwilę odkryte.
heard-preview = Wszystkie karty są odkryte do obejrzenia. Wybierz Gotowe, żeby je zakryć.
heard-open = Wszystkie karty pozostają odkryte.
heard-game = Memory. { $rules }
heard-study = Nauka. { $rules }
the-board = Plansza
card-label = Kolumna { $column }, rząd { $row }: { $state ->
    [down] zakryta
    [seen] zakryta, już widziana
   *[up] { $card }
  }{ $numbered ->
    [yes] , numer { $number }
   *[no] {""}
  }
card-seen = znana
a-sound = dźwięk
hear-it = Posłuchaj
wait-title = Chwileczkę
wait-text = Trwa wczytywanie twoich gier.
occasion-practice = Trening: bez rekordów
occasion-earlier = Gra z wcześniejszego dnia
occasion-rival = Wynik do pobicia ({ $name }): { $result }
occasion-challenge = Do pobicia: { $result }
to-win = Szansa na wygraną:
to-win-at-least = Szansa co najmniej:
to-win-pair = Para
to-win-unseen = Nowa karta
to-win-seen = Znana karta
seat-found = { $found } z { own-pairs-gen }
seat-helped = ma pomocną dłoń
unmute = Włącz dźwięk
mute = Wycisz
full-screen = Pełny ekran
leave-full-screen = Zamknij pełny ekran
play-ready = Gotowe
play-go-on = Dalej
play-hint = Podpowiedź
play-pass = Pas
play-stop = Przerwij
play-give-up = Poddaj
play-stop-practice = Przerwij trening
play-challenge = Wyzwanie
review = Omów

## The end of a game

end-record = Nowy rekord!
end-your-stars = Zdobywasz { own-stars-acc }.
end-stars = { $name } zdobywa { own-stars-acc }.
end-to-beat = Wynik do pobicia: { $result }.
end-tie = Remis!
end-you-beat = Masz lepszy wynik niż { $name }!
end-you-win = Wygrywasz!
end-rival-wins = Wygrywa { $name }!
end-friend-wins = Wygrywa druga osoba!
end-friend = Druga osoba
end-no-result = Brak wyniku
end-hinted = Bez podpowiedzi mogą być trzy.
end-nothing-forgotten = Wszystko zapamiętane!
end-three-stars = Co za pamięć!
end-two-stars = Dobrze pamiętasz!
end-one-star = Zapamiętaj więcej kart, a dostaniesz więcej gwiazdek.
end-back-to-review = Wróć do omówienia
end-again = Zagraj znowu
end-bigger = Spróbuj { $rows } × { $columns }
stars-earned = { $earned } z 3 gwiazdek
stars-about = Za pamiętanie, gdzie były karty, gra daje do trzech gwiazdek. Pech żadnej nie odbiera.
challenge-about = Druga osoba dostaje te same karty w tych samych miejscach, a potem widzi oba wyniki.
challenge-too-much = Te karty nie mieszczą się w linku. Wyślij kopię strony.
challenge-not-hosted = Ta strona to plik na twoim urządzeniu, więc link otworzy się tylko tutaj. Komuś innemu wyślij kopię strony.
challenge-link = Link
challenge-copy = Kopiuj link
challenge-download = Pobierz kopię

## The review

look-practise = Graj od tego miejsca
look-next-slip = Następna pomyłka
look-done = Gotowe
look-takes-back = Dalsza gra cofa to odkrycie.
look-before-first = Przed pierwszą kartą.
look-turn = Ruch { $turn }.
look-turn-at = Ruch { $turn }, { $place }.
look-better-at = Lepsza karta: { $place }.
look-seen = Już widziana
look-the-slip = Pomyłka
look-better = Lepsza karta
look-flip = Odkrycie
look-previous = Poprzednie odkrycie
look-next = Następne odkrycie
look-turns = Spodziewana liczba ruchów
look-chance = Szansa na wygraną: { $name }
look-before = Przed
look-slip = Pomyłka
look-bots-slip = Pomyłka robota
look-luck = Szczęście
look-after = Po
look-none = brak
look-whole = Cała gra
look-tests = Zdane testy pamięci: { $passed } z { $tests }.
look-tests-named = Zdane testy pamięci ({ $name }): { $passed } z { $tests }.
look-tests-about = Przy gwiazdkach każda pomyłka pamięci to niezdany test. Para z podpowiedzią i ostatnia para nie są testami.
look-chart-turns = Spodziewana liczba ruchów: im mniej, tym lepiej. Grube czerwone odcinki to pomyłki, a reszta to szczęście.
look-chart-chance = Szansa na wygraną. Grube czerwone odcinki to pomyłki.
look-chart-pairs = Znalezione pary. Kropki oznaczają pomyłki.

## How to win

win-about = Każda odkryta karta pomaga też drugiej osobie. Gdy obie dobrze pamiętają, wygrywa ta, która we właściwej chwili pokaże mniej.
win-count = Policz ukryte pary
win-count-how = Para jest ukryta, dopóki nikt nie widział żadnej z jej kart. Przed każdym ruchem od liczby pozostałych par odejmij karty, które znasz.
win-count-example = Zostało 7 par i znasz 3 karty, więc 4 pary są ukryte. To liczba parzysta.
win-take = Bierz każdą parę, którą znasz
win-take-why = To ważniejsze od innych zasad, także w środku ruchu.
win-even = Parzyście? Jedna nowa karta, potem znana
win-even-why = Druga nowa karta pomogłaby rywalowi bardziej niż tobie. W pierwszym ruchu nie ma znanych kart, więc odkryj dwie nowe.
win-odd = Nieparzyście? Dwie nowe karty
win-odd-why = Graj tak jak wszyscy.
win-one = Tylko jedna? Spasuj, chyba że przegrywasz
win-one-why = Kto teraz odkryje nową kartę, pewnie odda całą resztę. Jeśli obie strony pasują, gra kończy się z obecnym wynikiem. Gdy więc przegrywasz, zaryzykuj.
win-card-new = nowa
win-card-seen = znana
win-card-pair = para
win-proof = Ile to daje
win-proof-figures = Z bezbłędnym robotem na planszy 4 × 4 ktoś, kto niczego nie zapomina i tylko bierze pary, zdobywa 38 punktów w 100 grach. Ze wszystkimi czterema zasadami 50, a na więcej nikt nie może liczyć.
win-proof-method = Wygrana to jeden punkt, a remis pół. Liczby pochodzą ze 100 000 symulowanych gier, w których para dawała kolejny ruch. Jeśli zapominasz karty, zacznij od ćwiczenia pamięci.
win-play = Zagraj z bezbłędnym robotem

## New game

new-faces = Co jest na kartach
theme-numbers = Liczby
theme-letters = Litery
theme-animals = Zwierzęta
theme-food = Jedzenie
theme-vehicles = Pojazdy
theme-sea = Morze
theme-shapes = Kształty
theme-toys = Zabawki
theme-garden = Ogród
new-aloud = Czytaj karty na głos
new-aloud-off = Nie
new-aloud-on = Tak
new-purpose = Po co
new-size = Ile
new-size-all = { $rows } × { $columns }, całość: { $pairs }
new-rules = Zasady
new-sight = Karty
new-hidden = Zakryte
new-preview = Najpierw podgląd
new-open = Zawsze odkryte
new-after-match = Po znalezieniu pary
new-go-again = Grasz dalej
new-next-player = Następna osoba
new-delay = Różne karty widać
new-moment = Przez chwilę
new-four-seconds = 4 sekundy
new-until-asked = Aż pójdę dalej
new-backs = Do wywoływania kart
new-plain = Bez numerów
new-numbered = Z numerami
new-left = Przerwane gry
new-left-game = { $rows } × { $columns }: { $score }
new-left-list = { $title }, { $rows } × { $columns }: { $score }
new-resume = Graj dalej
new-delete = Usuń
new-download = Pobierz tę grę
new-open-save = Otwórz zapisaną grę
seats = Gracze
seats-learner = Kto się uczy
seats-other-learner = Żeby wybrać kogoś innego, dotknij obrazka u góry strony.
seats-add-person = + Osoba
seats-add-bot = + Robot
seats-player = Gracz { $number }
seats-name = Imię gracza { $number }
seats-remove = Usuń gracza { $number }
seats-colour = Kolor gracza { $number }
seats-help = Pomocna dłoń
seats-help-for = Pomocna dłoń dla gracza { $number }
seats-help-about = Z pomocną dłonią druga karta z pary drga, jeśli była już odkryta. To liczy się jako podpowiedź.
seats-someone-new = Ktoś nowy
seats-even-bot = Robot: równy tobie
seats-recall-bot = Robot: ustaw pamięć
seats-level-bot = Robot: { $level }
seats-recall = Pamięć { $recall }

## People

people = Kto gra?
people-edit = Zmień
people-edit-named = Zmień: { $name }
people-add = Dodaj osobę
people-games-stay = Dotychczasowe gry zostają twoje.
people-back = Wróć do gry
people-everyone = Wszyscy
people-looks = Imię i obrazek
people-picture = Obrazek
people-delete = Usuń tę osobę
people-start = Zacznij grać
people-play-as = Graj jako { $name }

## Study

meet-count = Nowa para { $number } z { $all }
meet-heard = Nowa para { $number } z { $all }: { $front } to { $back }.
meet-hear-again = Posłuchaj znowu
meet-hear = Posłuchaj dźwięku
meet-next = Dalej
meet-back = Wstecz
meet-skip = Pomiń
meet-skip-why = Już je znam
study-correction = Te dwie do siebie pasują
study-day-done = Na dziś koniec!
study-more = Jest jeszcze coś do zrobienia
study-all-right = Wszystko dobrze!
study-round-done = Koniec rundy
study-round-stopped = Runda przerwana
study-known = { $pairs ->
    [one] { $pairs } opanowana
    [few] { $pairs } opanowane
    [many] { $pairs } opanowanych
   *[other] { $pairs } opanowanych
  }
study-learning = { $pairs } w nauce
study-new = { $pairs ->
    [one] { $pairs } nowa
    [few] { $pairs } nowe
    [many] { $pairs } nowych
   *[other] { $pairs } nowych
  }
study-missed = Z błędem
study-keep-going = Ucz się dalej
study-next-round = Następna runda
words-game = Gra
words-about = Para jest opanowana, gdy znajdziesz ją bez podglądania tuż przedtem. Jeśli długo jej nie ćwiczysz, zaciera się w pamięci.
words-hardest = Najtrudniejsze
words-missed = błąd w { $missed } z { own-rounds-gen }
words-learning = W nauce ({ $pairs })
words-known = Opanowane ({ $pairs })
words-new = Nowe ({ $pairs })
words-cut = To tylko początek listy ({ $count }).
words-new-a-day = Nowe pary na dzień

## Voices

silence-no-language = Żeby słyszeć słowa, wybierz język każdej strony listy.
silence-no-voice = Język { $language } nie jest czytany: to urządzenie nie ma dla niego głosu.
silence-neither = To urządzenie nie ma głosów dla tych języków: { $language } i { $other }. Dlatego ich nie czyta.
silence-online = Język { $language } nie jest czytany: to urządzenie ma dla niego tylko głos z internetu.
silence-failed = Język { $language } nie jest czytany: jego głos nie zadziałał.
voice-use = Użyj go…
voice-online = Te słowa czyta głos z internetu.
voice-stop = Przestań go używać
by-ear = Graj ze słuchu
by-ear-off = Nie
by-ear-fronts = Słuchaj przednich stron
by-ear-backs = Słuchaj tylnych stron
by-ear-about = Te karty nie pokazują słów, dopóki ich nie znajdziesz albo nauka nie poprawi błędu. Karta, której nie da się usłyszeć, zachowuje słowa.

## Lists

shelf = Twoje listy
shelf-new = Nowa lista
shelf-paste = Wpisz lub wklej listę, po jednej parze w wierszu
shelf-example =
    pies - dog
    kot - cat
shelf-file = Wybierz plik
shelf-pictures = Wybierz obrazki
shelf-empty = Zacznij pustą listę
shelf-drop = Albo upuść je na tę stronę: Excel, Word, CSV, Anki, Quizlet, Markdown, obrazki lub dźwięki. Są odczytywane na twoim urządzeniu i nigdzie nie są wysyłane.
shelf-add = Dodaj
shelf-make = Utwórz listę
shelf-languages = { $front } – { $back }
shelf-done = na dziś gotowe
shelf-left = na dziś: { $pairs }
shelf-guest = Otrzymana
shelf-part = { $title } ({ own-pairs })
edit-guest = Ta lista przyszła z linkiem albo z zadaniem. Gdy ją zmienisz, powstanie twoja własna kopia.
edit-play = Zagraj nimi
edit-delete = Usuń tę listę
edit-title = Nadaj tytuł
edit-no-language = Nie wybrano
edit-fronts-in = Język przodów
edit-backs-in = Język tyłów
edit-match = Parą każdego obrazka jest
edit-same-picture = Ten sam obrazek
edit-file-name = Nazwa jego pliku
edit-case = Słowa różniące się tylko wielkością liter są
edit-case-same = Takie same
edit-case-different = Różne
edit-find = Znajdź słowo
edit-add = Dodaj do tej listy
edit-paste = Wpisz lub wklej kolejne pary
edit-add-file = Dodaj plik
edit-add-pictures = Dodaj obrazki
edit-drop = Plik upuszczony tutaj trafia na tę listę, a obrazek lub dźwięk upuszczony na stronę karty trafia na nią. Dźwięki takie jak pies.mp3 same znajdują swoje słowa.
rows = Pary
rows-shared = Para { $number } też ma jedną z tych stron, więc ta pojawia się tylko w nauce.
rows-incomplete = Do gry potrzebuje przodu i tyłu.
rows-more = Pokaż więcej (jeszcze { $count })
rows-add = Dodaj parę
rows-none-found = Żadna para nie ma tego słowa.
rows-note-for = Notatka do pary { $number }
rows-note = Notatka pary { $number }
rows-note-example = Wymowa albo przykład
rows-sounds = Dźwięki pary { $number }
rows-remove = Usuń parę { $number }
rows-words = Słowa, jeśli chcesz
rows-front = Przód
rows-back = Tył
rows-face = { $side ->
    [front] Przód
   *[back] Tył
  } pary { $number }
rows-add-picture = Dodaj obrazek
own-side = { $side ->
    [front] przód
   *[back] tył
  } pary { $number }
rows-picture-for = Obrazek: { own-side }
rows-remove-picture = Usuń obrazek { $name }
rows-remove-picture-from = Usuń obrazek { $name }: { own-side }
rows-play-sound = Odtwórz dźwięk: { own-side }
rows-remove-sound = Usuń dźwięk: { own-side }
rows-speak = { rows-face }: mów teraz
rows-wait = { rows-face }: czekam na mikrofon
rows-record = Nagraj
rows-stop = Stop
rows-listen = Posłuchaj
rows-sound-file = Plik z dźwiękiem
read-file = Z pliku { $file } odczytano { own-pairs-acc }.
read-text = Z tekstu odczytano { own-pairs-acc }.
read-shared-face = Wiersz { $line } ma stronę, którą ma też wiersz { $earlier }.
read-close = Zamknij te uwagi
read-sheet = Arkusz
read-more = Jeszcze { $notes ->
    [one] { $notes } uwaga
    [few] { $notes } uwagi
    [many] { $notes } uwag
   *[other] { $notes } uwag
  }
read-another-way = Odczytaj inaczej
read-first-row = Pierwszy wiersz to
read-guess = Zgadnij
read-header = Nagłówek
read-pair = Para
read-columns = Kolumny
read-separator = Separator
read-separator-example = = lub tab
read-encoding = Kodowanie
read-guess-again = Zgadnij od nowa

## Handing out

out = Rozdaj: { $title }
out-no-pair = Ta lista nie ma jeszcze żadnej pary. Para potrzebuje przodu i tyłu.
out-opens-as = Otwiera się jako
out-pairs = Liczba par w grze
out-language = Język strony
out-own-language = Język każdego ucznia
out-game-about = Karty leżą zakryte. Widzisz, kto grał, ale nie które słowa umie.
out-nothing-new = Bez nowych par na dzień uczeń, który nie ma jeszcze tej listy, nie dostanie nic do zrobienia.
out-study-about = Uczniowie poznają słowa, a potem łączą je w pary. Słowo jest opanowane, gdy znajdą je innego dnia, więc daj im co najmniej dwa dni.
out-preview = Podgląd ucznia
out-any-device = Na każde urządzenie, także iPada.
out-platform = Na platformie szkolnej
out-platform-game = Dodaj .zip jako aktywność SCORM na platformie Moodle, Canvas lub podobnej. Sama pokaże, kto rozegrał wszystkie pary.
out-platform-study = Dodaj .zip jako aktywność SCORM na platformie Moodle, Canvas lub podobnej. Sama pokaże, kto rozegrał wszystkie pary i ile kto umie.
out-scorm = Pobierz pakiet SCORM
out-link = Przez link lub kod QR
out-link-how = Uczniowie naciskają Oddaj i wysyłają ci plik.
out-link-make = Utwórz link
out-link-not-here = Stąd się nie da.
out-link-no-address = Ta strona nie ma adresu w sieci, więc link nikomu innemu by się nie otworzył. Osoba, która prowadzi stronę szkoły, może ją tam umieścić.
out-link-field = Link do wklejenia w wiadomości
out-code = Link jako kod QR
out-code-large = Pokaż duży kod
out-code-too-long = Ten link jest za długi na kod QR.
out-file = Jako plik
out-file-for = Tylko na komputery.
out-file-how = Może nie działać na iPadzie, w telefonie ani w podglądzie platformy. Uczniowie naciskają Oddaj i wysyłają ci plik.
out-file-download = Pobierz kopię strony
out-paper = Na papierze
out-paper-for = Na ławkę.
out-paper-how = Karty do wycięcia, jeśli chcesz, z rewersami.
out-paper-print = Drukuj karty
paper = Karty do wycięcia
paper-backs = Rewersy
paper-blank = Puste
paper-pattern = Ze wzorem
paper-both-sides = Drukuj dwustronnie, z obrotem wzdłuż długiej krawędzi. Dzięki wzorowi słowa nie prześwitują.
paper-parts = Ta lista drukuje się w częściach
paper-part = Pary od { $first } do { $last }
paper-cut = Za długi tekst, ucięty znakiem … ({ $cards ->
    [one] { $cards } karta
    [few] { $cards } karty
    [many] { $cards } kart
   *[other] { $cards } kart
  }): { $names }.
paper-shared = Strona, którą ma też inna para, więc pasuje więcej niż jedna karta ({ own-pairs }): { $names }.
paper-sounds = Dźwięk, z którego na papierze zostaje tylko nazwa ({ own-pairs }): { $names }.

## The pupil's view

hand-in = Oddaj
pupil-not-you = To nie ty?
pupil-best = Rekord: { $score }
pupil-not-now = Nie teraz
task-sent = Nauczyciel ma twoje wyniki.
task-tomorrow = Zagraj jutro: jeszcze { own-new-pairs }.
task-again = Zagraj znowu: jeszcze { own-new-pairs }.
task-file-ready = Plik jest gotowy. Przekaż go nauczycielowi.
task-hand-in = Teraz naciśnij Oddaj.
task-study-hand-in = Połącz dzisiejsze pary i naciśnij Oddaj.
task-game-hand-in = Znajdź wszystkie pary i naciśnij Oddaj.
task-study = Łącz pary, aż skończysz zadanie na dziś.
task-game = Znajdź wszystkie pary.
preview = Podgląd
preview-about = To widzi uczeń. Nic stąd się nie zapisuje.
preview-end = Zakończ podgląd

## Progress

progress-none = Nie ma jeszcze gier. Skończ jedną, a pojawią się tu twoje rekordy.
progress-recall = Pamięć: { $recall } na 100
progress-words = Słowa
progress-words-of = Moje słowa: { $title }
progress-study = Nauka: { $title }
progress-history = Twoja historia
progress-history-about = Jeden plik z twoimi grami, na inne urządzenie albo do programu.
progress-download = Pobierz moją historię
progress-added = Dodane gry
progress-remove = Usuń
progress-remove-thing = Usuń: { $thing }
progress-class = Dla klasy
progress-class-about = Upuść na tę stronę pliki oddane przez uczniów albo .zip z nimi, żeby zobaczyć raport klasy.
progress-open-histories = Otwórz historie
progress-another-class = Zacznij inną klasę
progress-open = Otwórz
progress-open-report = Otwórz: { $title }
hardest = Najtrudniejsze pary
hardest-table = Najtrudniejsze pary
hardest-pair = Para
hardest-missed = Błędy
hardest-confused = Mylona z

## A class's report

report-being-read = Chwileczkę: trwa wczytywanie gier.
report-add-files = Dodaj więcej plików
report-add-to-own = Dodaj te gry do moich
report-delete = Usuń ten raport
report-drop = Upuść tu pliki uczniów albo .zip z nimi.
report-files = Pliki
report-read-in-full = Odczytano w całości { $files ->
    [one] { $files } plik
    [few] { $files } pliki
    [many] { $files } plików
   *[other] { $files } plików
  }
report-undo-drop = Wycofaj te pliki
receipt-left-out = Pominięto: { $why }.
receipt-no-round = Nie ma w nim żadnej rundy.
receipt-nothing-new = Nic nowego: raport miał już { own-rounds-acc } ({ $names }).
receipt-added = Dodano { own-rounds-acc } ({ $names }).
receipt-had-more = Raport miał już inne: { $count }.
receipt-bots = roboty
receipt-renamed = W innym pliku ta osoba ma imię { $name }. Jeśli to dwie osoby, grały jako jedna na wspólnym urządzeniu.
receipt-also-from = Te same rundy oddaje też { $name }.
receipt-row-left-out = Wiersz tej osoby jest w tym raporcie pominięty.
receipt-other-class = Wcześniejsze pliki tej osoby są w raporcie „{ $title }”.
report-who = Kto grał
report-list = Lista
report-all-cards = Wszystkie karty
report-days = Dni
report-this-week = Ten tydzień
report-last-week = Zeszły tydzień
report-two-weeks = Zeszły i ten tydzień
report-all-days = Wszystkie dni
report-other-days = Inne dni
report-from = Od
report-to = Do
report-summary = { $of_list ->
    [yes] { $title }
   *[no] Wszystkie karty
  }{ $span ->
    [between] , od { $since } do { $until }
    [since] , od { $since }
    [until] , do { $until }
   *[all] {""}
  }: wyniki od { $played } z { $pupils ->
    [one] { $pupils } osoby
    [few] { $pupils } osób
    [many] { $pupils } osób
   *[other] { $pupils } osób
  }.
report-known-about = Nowe słowo jest opanowane, gdy uczeń znajdzie je innego dnia, albo od razu, jeśli pominie jego poznawanie. Niećwiczone tygodniami zaciera się.
report-games-about = Te rundy to gry z zakrytymi kartami, które nie pokazują, jakie słowa uczeń umie.
report-off-the-shelf = Tej listy nie ma w zakładce Karty. Widać więc pary, którymi ktoś grał, osobno w starym i nowym brzmieniu.
report-other-rounds = Ich rundy są z innych dni.
report-show-last-week = Pokaż zeszły tydzień
report-show-all = Pokaż wszystkie dni
report-nothing = Nic nie oddano:
report-nothing-these-days = Nic nie oddano za te dni:
report-only-given-up = Tylko poddane rundy:
report-pupils = Uczniowie
report-last-played = Ostatnia gra
report-rounds = Rundy
report-given-up = Poddane
report-known = Opanowane
report-met = Poznane
report-known-of-met = Opanowane z poznanych
report-plus-given-up = poddane: +{ $rounds }
report-never = nigdy
report-same-name = To samo imię w dwóch plikach to
report-one-pupil = Jedna osoba
report-two-pupils = Dwie osoby
report-rows = Połącz dwa wiersze, zmień imię albo pomiń wiersz
report-rows-about = Uczeń, który grał na dwóch urządzeniach, ma dwa wiersze.
report-choose-row = Wybierz wiersz
report-this-row = Ten wiersz
report-call-it = Nowe imię
report-same-as = To ta sama osoba co
report-join = Połącz
report-leave-out = Pomiń ten wiersz
report-is-left-out = Pominięto wiersz { $name }.
report-is-joined = Połączono wiersze { $name } i { $other }.
report-is-joined-elsewhere = Wiersz { $name } połączono z innym.
report-undo = Cofnij: { $what }
grid = Kto co umie: { $title }
grid-table = Uczniowie i pary, tabela { $number }
grid-cut = Widać tylko { $shown } z { own-pairs-gen }. W pliku CSV są wszystkie.
grid-cell = { $name }: { $state }
grid-known = opanowana
grid-learning = w nauce
grid-missed = ostatnio z błędem
grid-new = jeszcze niepoznana
