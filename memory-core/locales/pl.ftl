### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### Glossary, for "ty": card karta, pair para, flip odkryć, turn ruch, mate karta do pary, face strona, hint podpowiedź, pass pas,
### slip pomyłka, par norma, recall pamięć, round runda, study nauka, known opanowana, hand in oddać, history historia, pupil uczeń.
### The past tense has a gender, so what a player did is told in the present or without a subject.

## The language

language-name = Polski
language-direction = ltr
format-decimal = ,
format-thousands = {"\u00A0"}
format-percent = { $number }%
format-date = DD.MM.YYYY
format-comma = {", "}
format-semicolon = {"; "}
format-sentence-gap = {" "}
format-and = { $others } i { $last }

## Counts

own-pairs = { $pairs ->
    [one] { $pairs } para
    [few] { $pairs } pary
    [many] { $pairs } par
   *[other] { $pairs } pary
  }
own-turns-loc = { $turns ->
    [one] { $turns } ruchu
    [few] { $turns } ruchach
    [many] { $turns } ruchach
   *[other] { $turns } ruchu
  }
own-pairs-gen = { $pairs ->
    [one] { $pairs } pary
    [few] { $pairs } par
    [many] { $pairs } par
   *[other] { $pairs } pary
  }
own-turns = { $turns ->
    [one] { $turns } ruch
    [few] { $turns } ruchy
    [many] { $turns } ruchów
   *[other] { $turns } ruchu
  }
own-turns-gen = { $turns ->
    [one] { $turns } ruchu
    [few] { $turns } ruchów
    [many] { $turns } ruchów
   *[other] { $turns } ruchu
  }
own-cost = { $cost ->
    [0] mniej niż 0,01 ruchu
    [one] { $cost } ruch
    [few] { $cost } ruchy
    [many] { $cost } ruchów
   *[other] { $cost } ruchu
  }
own-hints = { $hints ->
    [one] { $hints } podpowiedź
    [few] { $hints } podpowiedzi
    [many] { $hints } podpowiedzi
   *[other] { $hints } podpowiedzi
  }
own-luck = { $luck ->
    [0] mniej niż 0,01 ruchu
    [one] { $luck } ruch
    [few] { $luck } ruchy
    [many] { $luck } ruchów
   *[other] { $luck } ruchu
  }
own-seconds = { $seconds ->
    [one] { $seconds } sekunda
    [few] { $seconds } sekundy
    [many] { $seconds } sekund
   *[other] { $seconds } sekundy
  }
own-minutes = { $minutes ->
    [one] { $minutes } minuta
    [few] { $minutes } minuty
    [many] { $minutes } minut
   *[other] { $minutes } minuty
  }
own-rounds-loc = { $rounds ->
    [one] { $rounds } rundzie
    [few] { $rounds } rundach
    [many] { $rounds } rundach
   *[other] { $rounds } rundy
  }
own-pairs-acc = { $pairs ->
    [one] { $pairs } parę
    [few] { $pairs } pary
    [many] { $pairs } par
   *[other] { $pairs } pary
  }
own-days = { $days ->
    [one] { $days } dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dnia
  }
own-games = { $games ->
    [one] { $games } gra
    [few] { $games } gry
    [many] { $games } gier
   *[other] { $games } gry
  }

## Names that a game gives

name-player = Gracz
name-player-numbered = Gracz { $number }
name-bot = Robot ({ $level })
name-bot-numbered = Robot { $number } ({ $level })
name-guest = { $owner } ({ $guest })
level-random = losowy
level-easy = łatwy
level-medium = średni
level-hard = trudny
level-perfect = bezbłędny
level-even = wyrównany

## Faces and places

face-quoted = „{ $face }”
face-heard = dźwięk
face-picture = obrazek: { $name }
face-sound = dźwięk: { $name }
place-number = numer { $number }
place-short = ({ $first }, { $second })
place-column-first = w kolumnie { $column }, w rzędzie { $row }
place-row-first = w rzędzie { $row }, w kolumnie { $column }

## The board

board-size = Plansza ma { $columns ->
    [one] { $columns } kolumnę
    [few] { $columns } kolumny
    [many] { $columns } kolumn
   *[other] { $columns } kolumny
  } i { $rows ->
    [one] { $rows } rząd
    [few] { $rows } rzędy
    [many] { $rows } rzędów
   *[other] { $rows } rzędu
  }.
# Any number fits.
board-all-down = Wszystkie karty są zakryte. Liczba kart: { $cards }.
board-other-row-down = Pozostały rząd jest zakryty.
board-other-rows-down = Pozostałe rzędy są zakryte.
board-row = Rząd { $row }: { $shown ->
    [none] wszystkie zakryte
    [some] { $cards }; reszta zakryta
   *[all] { $cards }
  }.
board-column = Kolumna { $column }: { $shown ->
    [none] wszystkie zakryte
    [some] { $cards }; reszta zakryta
   *[all] { $cards }
  }.
board-in-column = w kolumnie { $column } { $card }
board-in-row = w rzędzie { $row } { $card }
card-front = przód { $face }
card-back = tył { $face }
card-turned = { $face }, właśnie odkryta
card-matched = { $face }, ma parę
left-pairs = Do znalezienia: { own-pairs }.
left-all-pairs = Do znalezienia: { own-pairs }. Żadnej jeszcze nie znaleziono.
left-whole-row = Rząd { $row }: wszystkie.
left-in-column = Rząd { $row }: kolumna { $column }.
left-in-columns = Rząd { $row }: kolumny { $columns }.

## The state of play

status-alone = { $stage ->
    [over] Koniec gry po { own-turns-loc }
    [you] Ruch { $turn } | twoja kolej
   *[other] Ruch { $turn } | gra { $name }
  } | znaleziono { $found } z { own-pairs-gen }
status-several = { $stage ->
    [over] Koniec gry po { own-turns-loc }
   *[other] Ruch { $turn } | gra { $name }
  } | { $scores }
status-score = { $name }: { $score }
turn-yours = Twoja kolej.
turn-of = Teraz gra { $name }.
in-hand = Pierwsza karta jest odkryta: { $face }, pole { $place }.
score-alone = Znaleziono { $found } z { own-pairs-gen } w { own-turns-loc }.
score-several = Wynik po { own-turns-loc }: { $scores }.

## A flip

own-flip = { $you ->
    [yes] { $open ->
      [yes] Wybierasz
     *[no] Odkrywasz
    }
   *[no] { $name } { $open ->
      [yes] wybiera
     *[no] odkrywa
    }
  } kartę { $face }, pole { $place }
flip-first = { own-flip }.
flip-miss = { own-flip }: nie pasuje do karty { $other }{ $then ->
    [over] , i to koniec gry
    [next] , więc teraz gra { $next }
   *[nothing] {""}
  }.
flip-match = { own-flip }: to para{ $alike ->
    [yes] {""}
   *[no] {" "}z kartą { $other }
  }{ $then ->
    [over] , i to koniec gry
    [next] , a teraz gra { $next }
    [again] , więc { $next } gra dalej
   *[nothing] {""}
  }!
flip-pass = { $name } pasuje, bo dalsza gra bardziej pomogłaby drugiej osobie.
flip-pass-to-end = { $name } pasuje, żeby zakończyć grę, bo dalsza gra to większe ryzyko.
correction = Do karty { $face } pasuje { $other }, pole { $place }.
event-conceal = Obie karty zostają zakryte.
event-put-back = Karta zostaje zakryta: pole { $place }.
event-end-preview = Karty zostają zakryte.
event-your-time = Twój czas minął.
event-time = { $name } nie ma już czasu.
event-you-resign = Poddajesz się.
event-resign = { $name } poddaje się.
event-your-hint = Bierzesz podpowiedź.
event-hint = { $name } bierze podpowiedź.
countdown = Jeszcze { $turns ->
    [one] { $turns } pusty ruch
    [few] { $turns } puste ruchy
    [many] { $turns } pustych ruchów
   *[other] { $turns } pustego ruchu
  }: znajdź parę albo odkryj nową kartę, inaczej gra się skończy.

## The result

result-unfinished = Gra niedokończona.
result-cleared = Wszystko znalezione: { own-pairs } w { own-turns-loc }.
result-found = Znaleziono { $found } z { own-pairs-gen } w { own-turns-loc }.
result-scores = Wynik: { $scores }
result-you-resigned = Poddajesz tę grę.
result-resigned = { $name } poddaje tę grę.
result-several-resigned = { $names } poddają tę grę.
result-stalled = Gra utknęła: { own-turns } z rzędu bez pary i bez nowej karty.
cheer-cleared = Brawo!
cheer-stalled = Dobra próba!
cheer-several = Dobra gra! Dziękujemy za zabawę.
result-winner = Wygrywa { $name }!
result-draw = Remis: { $names }.
par-open = Norma to { own-turns }: po jednym na parę.
par-you-beat = Norma pobita: nawet bezbłędna pamięć potrzebuje średnio { own-turns-gen }.
par-beaten = To lepiej niż norma: nawet bezbłędna pamięć potrzebuje średnio { own-turns-gen }.
par = Norma: nawet bezbłędna pamięć potrzebuje średnio { own-turns-gen }.

## Answers

hint-game-over = Gra się skończyła.
hint-not-now = Teraz gra { $name }. Zapytaj znowu w swojej kolejce.
hint = Podpowiedź{ $for_another ->
    [yes] {" "}({ $name })
   *[no] {""}
  }: wybierz pole { $place }; { $reason ->
    [any] każda karta jest równie dobra; zapytaj znowu o kartę do pary
    [mate] tam jest para do twojej pierwszej karty
    [seen-pair] obie karty z tej pary były już odkryte
    [seen-mate] tam było widać parę do twojej pierwszej karty
    [show-no-more] to znana karta, a nowa pomogłaby drugiej osobie
    [pass] spasuj dwiema znanymi kartami, bo dalsza gra pomogłaby drugiej osobie
    [pass-to-end] spasuj dwiema znanymi kartami, żeby zakończyć grę z tym wynikiem
   *[unseen] tej karty nikt jeszcze nie widział
  }.
odds-pair = Przy najlepszej grze rywala para daje { $chance } szans na wygraną.
odds-unseen = Przy najlepszej grze rywala nowa karta daje { $chance } szans na wygraną.
odds-seen = Przy najlepszej grze rywala znana karta daje { $chance } szans na wygraną.
no-pass = Pas to odkrycie dwóch znanych kart, które nie są parą, a takich jeszcze nie ma.
rules-open = Wybierz dwie karty, które do siebie pasują. Para daje punkt{ $then ->
    [again] {" "}i grasz dalej
    [next] , a kolejka przechodzi dalej
   *[nothing] {""}
  }.
rules-hidden = Odkryj dwie karty. Para zostaje odkryta{ $then ->
    [again] {" "}i grasz dalej
    [next] , a kolejka przechodzi dalej
   *[nothing] {""}
  }; inne karty znów się zakrywa.
refusal-column = To poza planszą: kolumny mają numery od 1 do { $columns }.
refusal-row = To poza planszą: rzędy mają numery od 1 do { $rows }.
refusal-same-card = To dwa razy ta sama karta, pole { $place }: wybierz dwie różne karty.
refusal-matched = Ta karta ma już parę, pole { $place }: wybierz inną.
refusal-game-over = Tak się nie da: gra się skończyła.
refusal-miss-showing = Tak się nie da: dwie różne karty są jeszcze odkryte. Najpierw je zakryj.

## The review of a game

own-turns-up = { $you ->
    [yes] Odkrywasz
   *[no] { $name } odkrywa
  }
step-first = { own-turns-up } najpierw kartę { $face }.
step-match = { own-turns-up } kartę { $face }: to para!
step-miss = { own-turns-up } kartę { $face }: nie pasuje do karty { $other }.
own-seen-on = { $seen_on ->
    [0] na początku
   *[other] w ruchu { $seen_on }
  }
slip-missed-mate = Ruch { $turn }: { $you ->
    [yes] znasz
   *[no] { $name } zna
  } już { $alike ->
    [yes] drugą kartę { $face }
   *[no] kartę { $face }
  }, pole { $place }. Było ją widać { own-seen-on }.
slip-missed-pair = Ruch { $turn }: { $you ->
    [yes] pomijasz
   *[no] { $name } pomija
  } znaną parę, pole { $place } i pole { $other_place }.
own-turns-up-within = { $you ->
    [yes] odkrywasz
   *[no] { $name } odkrywa
  }
slip-seen-card = Ruch { $turn }: { own-turns-up-within } znowu pole { $place }, widziane { own-seen-on }, a lepsza była nowa karta.
slip-showed-too-much = Ruch { $turn }: { own-turns-up-within } nową kartę, pole { $place }, a znana zdradziłaby mniej.
slip-missed-pass = Ruch { $turn }: { own-turns-up-within } pole { $place }, a lepiej było spasować dwiema znanymi kartami.
slip-cost = To kosztowało { own-cost }.
slip-hardly = Szansa na wygraną prawie się nie zmieniła.
slip-chance = Szansa na wygraną spadła z { $from } do { $to }.
luck-bad = Pech kosztował { own-cost }.
luck-good = Szczęście oszczędziło { own-cost }.
luck-bad-chance = { $name } ma pecha: szansa spada z { $from } do { $to }.
luck-good-chance = { $name } ma szczęście: szansa rośnie z { $from } do { $to }.
review-nothing = Nie odkryto żadnej karty, więc nie ma czego omawiać.
review-hints = { $you ->
    [yes] Bierzesz
   *[no] { $name } bierze
  } { own-hints }. Karty z podpowiedzi się nie liczą.
review-more = I jeszcze podobne: { $count }.
review-with-help = Bez błędów, z pomocą.
review-no-mistakes = Bez błędów: każdy wybór był najlepszy z możliwych.
review-nobody-missed = Nikt nie przegapił pary, którą było już widać.
review-memory-and-luck = { $memory ->
    [helped] Nie stracono żadnego ruchu
    [perfect] Pamięć była bezbłędna
   *[slips] Pomyłki pamięci kosztowały { own-cost }
  }, a { $fortune ->
    [bad] pech kosztował { own-luck }
    [good] szczęście oszczędziło { own-luck }
   *[even] szczęście nie grało roli
  }.
review-sum = Norma to { $par ->
    [one] { $par } ruch
    [few] { $par } ruchy
    [many] { $par } ruchów
   *[other] { $par } ruchu
  }, więc razem wychodzi { own-turns }{ $finished ->
    [yes] {""}
   *[no] , a do końca jeszcze średnio { own-cost }
  }.
review-best-cards = { $name } wybiera najlepszą kartę w { $best } z { $flips ->
    [one] { $flips } próby
    [few] { $flips } prób
    [many] { $flips } prób
   *[other] { $flips } próby
  }.
review-even-luck = Szczęście było mniej więcej po równo.
review-luck-with = Więcej szczęścia ma { $name }.
review-mates = { $you ->
    [yes] Pamiętasz
   *[no] { $name } pamięta
  } { $found } z { $shown ->
    [one] { $shown } pokazanej karty
    [few] { $shown } pokazanych kart
    [many] { $shown } pokazanych kart
   *[other] { $shown } pokazanych kart
  } do pary.
chart-lost = Stracone ruchy, ruch po ruchu:
chart-chance = Szansa na wygraną ({ $name }), ruch po ruchu:
chart-turn = ruch

## After a round

time-seconds = { own-seconds }
time-minutes = { own-minutes }
time-both = { own-minutes } i { own-seconds }
kind-hidden = { $rows } × { $columns }
kind-preview = { $rows } × { $columns } z podglądem
kind-open = { $rows } × { $columns } z odkrytymi kartami
round-took = Czas: { $time }.
best-first = Twój pierwszy rekord na planszy { $board }: { own-turns }.
best-turns = Nowy rekord na planszy { $board }: { own-turns }, a poprzednio { $turns_before }!
best-time = Nowy rekord na planszy { $board }: { $time }, a poprzednio { $before }!
best-both = Nowy rekord na planszy { $board }: { own-turns }, a poprzednio { $turns_before }; { $time }, a poprzednio { $before }!
tally-none-cleared = Po { own-rounds-loc }: jeszcze żadna plansza nie jest ukończona.
tally-average = Po { own-rounds-loc }: średnio { own-turns }.
tally-average-of = Po { own-rounds-loc }: średnio { own-turns } na { $boards ->
    [one] { $boards } ukończonej planszy
    [few] { $boards } ukończonych planszach
    [many] { $boards } ukończonych planszach
   *[other] { $boards } ukończonych planszach
  }.
tally-results = Po { own-rounds-loc }: { $results }.
tally-wins = { $name } { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
    [many] { $wins } wygranych
   *[other] { $wins } wygranych
  }
tally-draws = { $draws ->
    [one] { $draws } remis
    [few] { $draws } remisy
    [many] { $draws } remisów
   *[other] { $draws } remisów
  }
deal-even = Według twoich ostatnich gier wyrównany robot ma pamięć { $recall }.
deal-even-unknown = Nie ma jeszcze twoich gier, więc wyrównany robot ma pamięć 50.
deal-sample = W grze: { $dealt } z { own-pairs-gen } z listy.

## Study

standing = Razem { own-pairs }. Nowe: { $new }, w nauce: { $learning }, opanowane: { $known }.
standing-short = Opanowane: { $known } z { $pairs }
reason-missed = { $pairs ->
    [one] { $pairs } para z błędem wróci
    [few] { $pairs } pary z błędem wrócą
    [many] { $pairs } par z błędem wróci
   *[other] { $pairs } par z błędem wróci
  } za chwilę.
reason-fresh = { $pairs ->
    [one] { $pairs } parę opanujesz, gdy znajdziesz ją
    [few] { $pairs } pary opanujesz, gdy znajdziesz je
    [many] { $pairs } par opanujesz, gdy znajdziesz je
   *[other] { $pairs } par opanujesz, gdy znajdziesz je
  } innego dnia.
reason-untested = { $pairs ->
    [one] { $pairs } para wróci, bo została na koniec albo miała
    [few] { $pairs } pary wrócą, bo zostały na koniec albo miały
    [many] { $pairs } par wróci, bo zostały na koniec albo miały
   *[other] { $pairs } par wróci, bo zostały na koniec albo miały
  } podpowiedź.
reason-faded = { $pairs ->
    [one] { $pairs } parę
    [few] { $pairs } pary
    [many] { $pairs } par
   *[other] { $pairs } par
  } trzeba sobie przypomnieć.
reason-only-pair = Żeby było o co pytać, lista potrzebuje drugiej pary.
stage-new = nowa
stage-missed = ostatnio z błędem
stage-untested = została na koniec albo z podpowiedzią
stage-fresh = do znalezienia innego dnia
stage-faded = do przypomnienia
stage-known = opanowana
today-short-done = Dziś: gotowe
today-short = Dziś: jeszcze { $pairs }
today = Na dziś jeszcze { own-pairs } ({ $kinds }).
today-missed = { $pairs } z błędem
today-due = { $pairs } do powtórki
today-new = { $pairs ->
    [one] { $pairs } nowa
    [few] { $pairs } nowe
    [many] { $pairs } nowych
   *[other] { $pairs } nowych
  }
today-done = Na dziś wszystko zrobione.
come-back-tomorrow = Wróć jutro po { own-pairs-acc }.
come-back = Wróć za { own-days } po { own-pairs-acc }.
no-new-pairs = Liczba nowych par na dzień jest ustawiona na 0.
pair = { $front } = { $back }
recap-missed = Z błędem: { $list }.
recap-left = Do końca rundy nie znaleziono { own-pairs-gen }.
recap-nothing = Bez błędów.

## Statistics

player-latest = { own-games }, ostatnia { $date }; { own-days } z rzędu.
player-none-since = Żadnej gry od { $date }.
player-none-finished = Nie ma jeszcze ukończonej gry.
player-given-up = Poddane, więc się nie liczą: { own-games }.
player-against = Rywal: { $name }. Wygrane: { $won }, remisy: { $drawn }, przegrane: { $lost }.
player-best = Rekord na planszy { $board }: { own-turns }.
player-best-timed = Rekord na planszy { $board }: { own-turns }, { $time }.
player-knows = Umie { $known } z { $pairs ->
    [one] { $pairs } poznanej pary
    [few] { $pairs } poznanych par
    [many] { $pairs } poznanych par
   *[other] { $pairs } poznanych par
  }.
player-knows-of-list = Umie { $known } z { $listed } na liście. Poznane: { own-pairs }.
player-recall = Pamięć: { $last } na 100.
player-recall-went = Pamięć zmieniła się z { $first } na { $last }, w skali do 100.
player-recall-chart = Pamięć w czasie, w skali do 100: { $first } { $chart } { $last }
stats-no-games-yet = Nie ma jeszcze gier.
stats-no-games = Nie ma gier.
stats-games = Razem { own-games }.
stats-games-given-up = Razem { own-games }, nie licząc poddanych ({ $given_up }).
stats-scope = { $of_list ->
    [yes] { $title }, { own-pairs }
   *[no] Wszystkie karty
  }{ $span ->
    [between] , od { $since } do { $until }
    [since] , od { $since }
    [until] , do { $until }
   *[all] {""}
  }.
stats-nothing-from = Bez wyników: { $names }.
stats-nothing-in-these-days = Bez wyników z tych dni: { $names }.
stats-joined = { $name } to tutaj jedna osoba tylko według imienia, w plikach { $files }.
stats-hardest = Najtrudniejsze pary
stats-pair = { $front } = { $back }: błędy { $missed } z { $played }
stats-pair-confused = { $front } = { $back }: błędy { $missed } z { $played }, mylona z kartą { $other }
table-name = Imię
table-games = Gry
table-known = Umie
table-known-of-met = Umie/było
table-last = Data
table-date = DD.MM
table-never = nigdy
history-damaged = Pominięto wiersz { $line }, bo jest uszkodzony.
history-newer = Pominięto wiersz { $line }, bo zapisała go nowsza wersja.
history-too-long = Pominięto wiersz { $line }, bo jest za długi.
history-more = Pominięto jeszcze { $lines ->
    [one] { $lines } wiersz
    [few] { $lines } wiersze
    [many] { $lines } wierszy
   *[other] { $lines } wierszy
  }.

## Why a game cannot start or a save cannot be opened

error-detail = jedna z danych jest błędna
error-empty-board = plansza musi mieć co najmniej jeden rząd, jedną kolumnę i 2 karty
error-large-board = { $rows } × { $columns } to za dużo: plansza mieści najwyżej 256 kart, na przykład 16 × 16
error-odd-board = { $rows } × { $columns } to nieparzysta liczba kart: wybierz parzystą liczbę rzędów albo kolumn
error-players = grać może od 1 do 8 osób, a nie { $players }
error-stall-limit = limit pustych ruchów musi wynosić co najmniej 2, a nie { $limit }
error-name-count = podano { $names ->
    [one] { $names } imię
    [few] { $names } imiona
    [many] { $names } imion
   *[other] { $names } imion
  } dla { $players ->
    [one] { $players } osoby
    [few] { $players } osób
    [many] { $players } osób
   *[other] { $players } osób
  }
error-empty-name = jedno imię jest puste: wpisz je tak: Ola,Jan,bot:hard
error-shared-name = dwie osoby mają imię { $name }: nadaj każdej inne
error-face-count = kart wystarcza na { own-pairs-acc }, a plansza potrzebuje { $needed }
error-face-length = strona karty jest pusta albo za długa (limit znaków: { $most })
error-shared-face = dwie pary mają tę samą stronę, „{ $face }”
error-short-list = lista ma { own-pairs-acc }, a plansza { $rows } × { $columns } potrzebuje { $needed }
error-few-animals = zwierząt wystarcza na { own-pairs-acc }, a nie na { $needed }: wybierz mniejszą planszę albo litery
error-few-pictures = motyw { $theme } ma obrazki na { own-pairs-acc }, a nie na { $needed }: wybierz mniejszą planszę albo litery
error-long-review = gra jest za długa, żeby ją omówić: liczba odkryć to { $flips }, a limit to { $limit }
history-unfinished = gra się nie skończyła
history-too-large = gra jest za długa do historii
history-none = to nie jest historia gier
history-unreadable = nie da się odczytać historii
save-empty = plik jest pusty
save-too-large = plik jest za duży: limit to 64 MiB
save-newer = plik zapisało nowsze wydanie, w wersji { $version }: zaktualizuj grę i otwórz go znowu
save-damaged = to nie jest zapisana gra albo jest uszkodzona
setting-unknown = nie ma ustawienia „{ $name }”
setting-value = { $name } nie może mieć wartości „{ $value }”
setting-swaps = swaps może wynosić najwyżej { $most }
setting-delay = podaj od 0 do 3600 sekund, na przykład 1.5
setting-challenge = jest ucięty albo uszkodzony
setting-round = from-round potrzebuje wartości seed tamtej rundy
setting-not-alone = uczy się jedna osoba naraz: podaj jedno imię
setting-no-list = nie ma listy, z której można wziąć karty

## How a word list was read

own-separator = { $separator ->
    [nothing] brak
    [tab] tabulatory
    [comma] przecinki
    [semicolon] średniki
    [space] spacje
    [dash] myślniki
    [arrow] strzałki
    [spaces] kilka spacji
    [script] zmiana pisma
    [bold] koniec pogrubienia
    [pronunciation] zapis wymowy
    [brackets] ostatni nawias
    [hyphen] pierwszy łącznik
    [lines] końce wierszy
   *[mark] „{ $mark }”
  }
reading = Odczytano jako { $kind ->
    [workbook] skoroszyt
    [csv] CSV
    [markdown] tabele Markdown
    [anki] eksport z Anki
    [quizlet] eksport z Quizleta
    [html] tabele HTML
    [document] dokument
    [anki-package] pakiet Anki
    [json] JSON
   *[typed] wpisaną listę
  }{ $has_sheet ->
    [yes] , arkusz „{ $sheet }”
   *[no] {""}
  }{ $has_encoding ->
    [yes] , kodowanie { $encoding }
   *[no] {""}
  }{ $has_separator ->
    [yes] , separator: { own-separator }
   *[no] {""}
  }, { $one_column ->
    [yes] kolumna { $front }
   *[no] kolumny { $front } i { $back }
  }.
quoted-pair = „{ $front }” / „{ $back }”
quoted = „{ $text }”
notice-guessed-encoding = Plik nie jest oznaczony jako UTF-8, więc odczytano go jako { $encoding }.
notice-other-encoding = W kodowaniu { $encoding } byłoby to „{ $text }”.
notice-damaged-letters = Wiersz { $line }: uszkodzoną literę widać jako �.
notice-could-be-one-column = To może też być jedna kolumna słów.
notice-other-separator = Możliwy jest też inny separator: { own-separator }.
notice-one-column = Odczytano jako jedną kolumnę, więc obie karty w parze są takie same.
notice-padding = Usunięto „{ $mark }” z końców wierszy.
notice-other-sheet = Pominięto arkusz „{ $sheet }”.
notice-note-column = Wiersz { $line }: kolumnę { $column } („{ $text }”) uznano za notatkę, tu i niżej.
notice-other-column = Wiersz { $line }: pominięto kolumnę { $column } („{ $text }”), tu i niżej.
notice-header = Wiersz { $line }: pominięto nagłówek { $row }.
notice-maybe-header = Wiersz { $line }: „{ $text }” uznano za parę, choć może to być nagłówek.
notice-title = Wiersz { $line }: pominięto tytuł „{ $text }”.
notice-comment = Wiersz { $line }: pominięto „{ $text }” jako komentarz.
notice-incomplete = Wiersz { $line }: pominięto „{ $text }”, bo brakuje jednej strony.
notice-too-long = Wiersz { $line }: pominięto zbyt długi tekst „{ $text }” (limit znaków: { $most }).
notice-joined = Wiersz { $line }: dołączono „{ $text }” do poprzedniej strony.
notice-other-mark = Wiersz { $line }: „{ $text }” podzielono przy innym znaku niż resztę.
notice-stray-quote = Wiersz { $line }: niezamknięty cudzysłów zostawiono jako tekst.
notice-shared-face = Wiersz { $line }: pominięto { $row }, bo wiersz { $earlier } ma tę samą stronę.
notice-spare-separator = Wiersz { $line }: odczytano „{ $text }”, choć można to podzielić gdzie indziej.
notice-markup = Wiersz { $line }: zostawiono HTML w „{ $text }”. Żeby go usunąć, wpisz #html:true w pierwszym wierszu.
notice-hidden-row = Wiersz { $line }: pominięto ukryty wiersz.
notice-hidden-rows = Wiersz { $line }: pominięto pierwszy z { $count } ukrytych wierszy.
notice-hidden-column = Pominięto ukrytą kolumnę { $column }.
notice-media = Pominięto { $count ->
    [one] obrazek lub dźwięk
    [few] { $count } obrazki i dźwięki
    [many] { $count } obrazków i dźwięków
   *[other] { $count } obrazków i dźwięków
  }.
notice-more = I jeszcze podobne: { $count }.
flaw-raised = Wiersz { $line }: indeks górny lub dolny w „{ $text }” zapisano w nawiasie.
flaw-struck = Wiersz { $line }: zostawiono przekreślony tekst w „{ $text }”.
flaw-mathematics = Wiersz { $line }: wzór w „{ $text }” nie jest sformatowany.
flaw-number-format = Wiersz { $line }: „{ $text }” może w arkuszu wyglądać inaczej.
flaw-symbol = Wiersz { $line }: w „{ $text }” pominięto symbol albo obrazek.
flaw-no-value = Wiersz { $line }: pominięto „{ $text }”, formułę bez zapisanej wartości. Otwórz plik w arkuszu kalkulacyjnym i zapisz go.
flaw-formula-error = Wiersz { $line }: pominięto błąd „{ $text }”.
flaw-occlusion = Wiersz { $line }: pominięto notatkę, która zasłania części obrazka.
remedy-split = Podziel wiersze
remedy-use = Użyj
remedy-keep = Zostaw
remedy-skip = Pomiń
remedy-keep-both = Zostaw obie
remedy-other = Odczytaj w ten sposób

## Why a file gives no list

list-too-large = plik jest za duży: limit to 16 MiB
list-too-much = po rozpakowaniu plik jest za duży: skopiuj potrzebne wiersze do nowego pliku
list-unreadable = nie da się go odczytać
list-damaged-workbook = to uszkodzony skoroszyt: otwórz go w arkuszu kalkulacyjnym i zapisz ponownie
list-damaged-document = to uszkodzony dokument: otwórz go w edytorze tekstu i zapisz ponownie
list-damaged-package = to uszkodzony pakiet Anki: wyeksportuj go z Anki ponownie
list-encrypted = plik jest zaszyfrowany: otwórz go w jego programie i zapisz bez hasła
list-database = to baza danych: jeśli pochodzi z Anki, wybierz tam Plik, Eksportuj, a potem pakiet albo notatki jako zwykły tekst
list-none = to nie jest tekst ani skoroszyt z listą: skopiuj listę do arkusza i zapisz jako „CSV UTF-8”
list-bad-text = wiersz { $line }: to nie jest poprawne kodowanie { $encoding }: zapisz plik jako „CSV UTF-8”
list-bad-json = wiersz { $line }: to nie jest poprawny JSON: sprawdź tam przecinki, cudzysłowy i nawiasy
list-no-such-sheet = nie ma takiego arkusza, są tylko: { $sheets }
list-no-pairs = nie ma w nim par: każdy wiersz potrzebuje jednej lub dwóch komórek, na przykład pies,dog
file-pdf = to PDF: zaznacz w nim listę, skopiuj ją i wklej do pliku tekstowego
file-old-document = to dokument w starszym formacie: otwórz go w edytorze tekstu i zapisz jako .docx lub .odt
file-rare-workbook = to skoroszyt w rzadkim formacie: otwórz go w arkuszu kalkulacyjnym i zapisz jako .xlsx lub .ods
file-iwork = to plik z Pages, Numbers lub Keynote: wybierz tam Plik, Eksportuj do, a potem Word lub Excel
file-presentation = to prezentacja: skopiuj listę ze slajdów i wklej do pliku tekstowego
file-book = to e-book: skopiuj z niego listę i wklej do pliku tekstowego
file-web-page = to strona internetowa bez tabeli: otwórz ją, skopiuj listę i wklej do pliku tekstowego
file-kvtml = to lista KVTML: otwórz ją w Parley lub KWordQuiz i wyeksportuj jako CSV
file-xml = to XML: otwórz go w programie, który go utworzył, i wyeksportuj listę jako CSV
file-h5p = to ćwiczenie H5P: otwórz je w jego edytorze i skopiuj słowa do arkusza
file-google = to skrót do Dysku Google: otwórz go i wybierz Plik, Pobierz, a potem Word lub Excel
file-picture = to obrazek: jeśli jest na nim lista, przepisz słowa do pliku tekstowego
file-sound = to dźwięk, a nie lista: wpisz jego słowa do pliku tekstowego
file-video = to film, a nie lista: wpisz jego słowa do pliku tekstowego
file-archive = to archiwum: rozpakuj je i wybierz listę, która jest w środku
file-program = to program, a nie lista: wybierz plik ze słowami
file-utf32 = to tekst w UTF-32: otwórz go w edytorze i zapisz jako UTF-8
file-game = to zapis, historia albo kopia zapasowa tej gry: wybierz listę ze słowami
zip-damaged = nie da się go rozpakować
zip-encrypted = wymaga hasła
zip-too-large = po rozpakowaniu jest za duży
option-columns = podaj dwa numery kolumn, licząc od 1, na przykład 1,3
option-separator = podaj tekst między stronami, na przykład = lub tab, albo none; cudzysłów się nie nadaje
option-encoding = podaj nazwę, na przykład utf-8, windows-1250, iso-8859-2, koi8-r, macintosh lub shift_jis
option-language = podaj kod języka, na przykład en lub pl

## The themes' pictures

picture-1f436 = pies
picture-1f438 = żaba
picture-1f437 = świnka
picture-1f41f = ryba
picture-1f98b = motyl
picture-1f418 = słoń
picture-1f980 = krab
picture-1f427 = pingwin
picture-1f981 = lew
picture-1f422 = żółw
picture-1f41d = pszczoła
picture-1f419 = ośmiornica
picture-1f989 = sowa
picture-1f40c = ślimak
picture-1f992 = żyrafa
picture-1f433 = wieloryb
picture-1f41e = biedronka
picture-1f993 = zebra
picture-1f40d = wąż
picture-1f413 = kogut
picture-1f430 = królik
picture-1f42b = wielbłąd
picture-1f987 = nietoperz
picture-1f404 = krowa
picture-1f412 = małpa
picture-1f986 = kaczka
picture-1f40a = krokodyl
picture-1f994 = jeż
picture-1f98a = lis
picture-1f43c = panda
picture-1f99a = paw
picture-1f411 = owca
picture-1f40e = koń
picture-1f998 = kangur
picture-1f99c = papuga
picture-1f41b = gąsienica
picture-1f431 = kot
picture-1f988 = rekin
picture-1f9a2 = łabędź
picture-1f401 = mysz
picture-1f98c = jeleń
picture-1f41c = mrówka
picture-1f428 = koala
picture-1f98f = nosorożec
picture-1f990 = krewetka
picture-1f995 = dinozaur
picture-1f42f = tygrys
picture-1f985 = orzeł
picture-1f410 = koza
picture-1f984 = jednorożec
picture-1f34e = jabłko
picture-1f34c = banan
picture-1f347 = winogrona
picture-1f353 = truskawka
picture-1f349 = arbuz
picture-1f352 = wiśnie
picture-1f34d = ananas
picture-1f34b = cytryna
picture-1f95d = kiwi
picture-1f955 = marchewka
picture-1f33d = kukurydza
picture-1f966 = brokuł
picture-1f346 = bakłażan
picture-1f951 = awokado
picture-1f9c0 = ser
picture-1f968 = precel
picture-1f950 = rogalik
picture-1f35e = chleb
picture-1f355 = pizza
picture-1f354 = hamburger
picture-1f35f = frytki
picture-1f32d = hot dog
picture-1f35d = spaghetti
picture-1f373 = jajko sadzone
picture-1f37f = popcorn
picture-1f366 = lody
picture-1f369 = pączek
picture-1f36a = ciastko
picture-1f382 = tort
picture-1f36d = lizak
picture-1f36b = czekolada
picture-1f95b = mleko
picture-1f697 = samochód
picture-1f68c = autobus
picture-1f692 = wóz strażacki
picture-1f691 = karetka
picture-1f693 = radiowóz
picture-1f695 = taksówka
picture-1f69c = traktor
picture-1f69a = ciężarówka
picture-1f6b2 = rower
picture-1f6f4 = hulajnoga
picture-1f6f5 = skuter
picture-1f682 = pociąg
picture-1f681 = helikopter
picture-1f680 = rakieta
picture-26f5 = żaglówka
picture-1f6a2 = statek
picture-1f6f8 = latający spodek
picture-1f6a0 = kolejka linowa
picture-1f991 = kałamarnica
picture-1f99e = homar
picture-1f421 = rozdymka
picture-1f420 = rybka tropikalna
picture-1f42c = delfin
picture-1f41a = muszla
picture-1f30a = fala
picture-2693 = kotwica
picture-1f334 = palma
picture-1f9dc = syrenka
picture-1f534 = koło
picture-1f7e6 = kwadrat
picture-1f53a = trójkąt
picture-2b50 = gwiazda
picture-1f536 = romb
picture-1f49a = serce
picture-1f319 = księżyc
picture-2795 = plus
picture-274c = krzyżyk
picture-2b55 = pierścień
picture-1f4a7 = kropla
picture-26a1 = błyskawica
picture-1f300 = spirala
picture-2753 = znak zapytania
picture-27b0 = pętla
picture-1f4a0 = kwiatek
picture-1f532 = ramka
picture-1f3b5 = nuta
picture-1f9f8 = miś
picture-1f388 = balon
picture-1fa81 = latawiec
picture-1fa80 = jojo
picture-1f9e9 = puzzel
picture-1f3b2 = kostka
picture-26bd = piłka nożna
picture-1f3c0 = piłka do kosza
picture-1f941 = bęben
picture-1f3ba = trąbka
picture-1f3b8 = gitara
picture-1f3a8 = farby
picture-1f381 = prezent
picture-1f6f9 = deskorolka
picture-1f3a0 = karuzela
picture-1f3d3 = ping-pong
picture-1f451 = korona
picture-1f3af = tarcza
picture-1f33b = słonecznik
picture-1f337 = tulipan
picture-1f339 = róża
picture-1f338 = kwiat wiśni
picture-1f333 = drzewo
picture-1f335 = kaktus
picture-1f340 = koniczyna
picture-1f341 = liść
picture-1f344 = grzyb
picture-1f330 = kasztan
picture-1f308 = tęcza
picture-1f31e = słońce
picture-1f3e1 = dom
