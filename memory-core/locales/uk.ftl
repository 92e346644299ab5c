### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### Glossary, for "ти": card картка, pair пара, flip відкрити, turn хід, mate парна картка, face бік, hint підказка, pass пас,
### slip помилка, par норма, recall пам’ять, round раунд, study навчання, known вивчена, hand in здати, history історія, pupil учень.
### The past tense has a gender, so what a player did is told in the present or without a subject.

## The language

language-name = Українська
language-direction = ltr
format-decimal = ,
format-thousands = {"\u00A0"}
format-percent = { $number }%
format-date = DD.MM.YYYY
format-comma = {", "}
format-semicolon = {"; "}
format-sentence-gap = {" "}
format-and = { $others } і { $last }

## Counts

own-pairs = { $pairs ->
    [one] { $pairs } пара
    [few] { $pairs } пари
    [many] { $pairs } пар
   *[other] { $pairs } пари
  }
own-turns = { $turns ->
    [one] { $turns } хід
    [few] { $turns } ходи
    [many] { $turns } ходів
   *[other] { $turns } ходу
  }
own-pairs-gen = { $pairs ->
    [one] { $pairs } пари
    [few] { $pairs } пар
    [many] { $pairs } пар
   *[other] { $pairs } пари
  }
own-cost = { $cost ->
    [0] менше ніж 0,01 ходу
    [one] { $cost } хід
    [few] { $cost } ходи
    [many] { $cost } ходів
   *[other] { $cost } ходу
  }
own-hints = { $hints ->
    [one] { $hints } підказка
    [few] { $hints } підказки
    [many] { $hints } підказок
   *[other] { $hints } підказок
  }
own-luck = { $luck ->
    [0] менше ніж 0,01 ходу
    [one] { $luck } хід
    [few] { $luck } ходи
    [many] { $luck } ходів
   *[other] { $luck } ходу
  }
own-seconds = { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунди
    [many] { $seconds } секунд
   *[other] { $seconds } секунди
  }
own-minutes = { $minutes ->
    [one] { $minutes } хвилина
    [few] { $minutes } хвилини
    [many] { $minutes } хвилин
   *[other] { $minutes } хвилини
  }
own-rounds = { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунди
    [many] { $rounds } раундів
   *[other] { $rounds } раунду
  }
own-pairs-acc = { $pairs ->
    [one] { $pairs } пару
    [few] { $pairs } пари
    [many] { $pairs } пар
   *[other] { $pairs } пари
  }
own-days = { $days ->
    [one] { $days } день
    [few] { $days } дні
    [many] { $days } днів
   *[other] { $days } дня
  }
own-games = { $games ->
    [one] { $games } гра
    [few] { $games } гри
    [many] { $games } ігор
   *[other] { $games } гри
  }

## Names that a game gives

name-player = Гравець
name-player-numbered = Гравець { $number }
name-bot = Робот ({ $level })
name-bot-numbered = Робот { $number } ({ $level })
name-guest = { $owner } ({ $guest })
level-random = навмання
level-easy = легкий
level-medium = середній
level-hard = складний
level-perfect = ідеальний
level-even = на рівних

## Faces and places

face-quoted = «{ $face }»
face-heard = звук
face-picture = малюнок: { $name }
face-sound = звук: { $name }
place-number = номер { $number }
place-short = ({ $first }, { $second })
place-column-first = стовпець { $column }, ряд { $row }
place-row-first = ряд { $row }, стовпець { $column }

## The board

board-size = На полі { $columns ->
    [one] { $columns } стовпець
    [few] { $columns } стовпці
    [many] { $columns } стовпців
   *[other] { $columns } стовпців
  } і { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряди
    [many] { $rows } рядів
   *[other] { $rows } рядів
  }.
board-all-down = Закрито все: { $cards ->
    [one] { $cards } картка
    [few] { $cards } картки
    [many] { $cards } карток
   *[other] { $cards } карток
  }.
board-other-row-down = Інший ряд закритий.
board-other-rows-down = Інші ряди закриті.
board-row = Ряд { $row }: { $shown ->
    [none] усі закриті
    [some] { $cards }; решта закриті
   *[all] { $cards }
  }.
board-column = Стовпець { $column }: { $shown ->
    [none] усі закриті
    [some] { $cards }; решта закриті
   *[all] { $cards }
  }.
board-in-column = у стовпці { $column } { $card }
board-in-row = у ряду { $row } { $card }
card-front = лице { $face }
card-back = зворот { $face }
card-turned = { $face }, щойно відкрита
card-matched = { $face }, пару знайдено
left-pairs = Ще { own-pairs }.
left-all-pairs = Ще { own-pairs }: жодної поки не знайдено.
left-whole-row = Ряд { $row }: усі.
left-in-column = Ряд { $row }: стовпець { $column }.
left-in-columns = Ряд { $row }: стовпці { $columns }.

## The state of play

status-alone = { $stage ->
    [over] Гру закінчено за { own-turns }
    [you] Хід { $turn } | твоя черга
   *[other] Хід { $turn } | ходить { $name }
  } | знайдено { $found } з { own-pairs-gen }
status-several = { $stage ->
    [over] Гру закінчено за { own-turns }
   *[other] Хід { $turn } | ходить { $name }
  } | { $scores }
status-score = { $name }: { $score }
turn-yours = Твоя черга.
turn-of = Ходить { $name }.
in-hand = Першу картку відкрито: { $face }, { $place }.
score-alone = Знайдено { $found } з { own-pairs-gen } за { own-turns }.
score-several = Рахунок за { own-turns }: { $scores }.

## A flip

own-flip = { $you ->
    [yes] Ти { $open ->
      [yes] обираєш
     *[no] відкриваєш
    }
   *[no] { $name } { $open ->
      [yes] обирає
     *[no] відкриває
    }
  } картку { $face }, { $place }
flip-first = { own-flip }.
flip-miss = { own-flip }: це не пара до картки { $other }{ $then ->
    [over] , і гру закінчено
    [next] , тож далі ходить { $next }
   *[nothing] {""}
  }.
flip-match = { own-flip }: це пара{ $alike ->
    [yes] {""}
   *[no] {" "}до картки { $other }
  }{ $then ->
    [over] , і гру закінчено
    [next] , а далі ходить { $next }
    [again] , тож { $next } ходить знову
   *[nothing] {""}
  }!
flip-pass = { $name } пасує, бо подальша гра більше допомогла б супернику.
flip-pass-to-end = { $name } пасує, щоб закінчити гру, бо грати далі ризикованіше.
correction = До картки { $face } підходить { $other }: { $place }.
event-conceal = Обидві картки закриваються.
event-put-back = Картка закривається: { $place }.
event-end-preview = Картки закриваються.
event-your-time = Твій час вийшов.
event-time = { $name } більше не має часу.
event-you-resign = Ти здаєшся.
event-resign = { $name } здається.
event-your-hint = Ти береш підказку.
event-hint = { $name } бере підказку.
countdown = Ще { $turns ->
    [one] { $turns } порожній хід
    [few] { $turns } порожні ходи
    [many] { $turns } порожніх ходів
   *[other] { $turns } порожніх ходів
  }: знайди пару або відкрий нову картку, інакше гра закінчиться.

## The result

result-unfinished = Гру не закінчено.
result-cleared = Знайдено все: { own-pairs } за { own-turns }.
result-found = Знайдено { $found } з { own-pairs-gen } за { own-turns }.
result-scores = Рахунок: { $scores }
result-you-resigned = Ти здаєшся в цій грі.
result-resigned = { $name } здається в цій грі.
result-several-resigned = { $names } здаються в цій грі.
result-stalled = Гра зупинилася: { own-turns } поспіль без пари й без нової картки.
cheer-cleared = Чудово!
cheer-stalled = Гарна спроба!
cheer-several = Гарна гра! Дякуємо за неї.
result-winner = Перемагає { $name }!
result-draw = Нічия: { $names }.
par-open = Норма — { own-turns }: по одному на пару.
par-you-beat = Норму перевершено: навіть бездоганна пам’ять витрачає в середньому { own-turns }.
par-beaten = Це краще за норму: навіть бездоганна пам’ять витрачає в середньому { own-turns }.
par = Норма: навіть бездоганна пам’ять витрачає в середньому { own-turns }.

## Answers

hint-game-over = Гру закінчено.
hint-not-now = Зараз ходить { $name }. Спитай знову, коли буде твоя черга.
hint = Підказка{ $for_another ->
    [yes] {" "}({ $name })
   *[no] {""}
  }: спробуй { $place }; { $reason ->
    [any] будь-яка картка однаково добра; спитай ще раз про парну
    [mate] там пара до твоєї першої картки
    [seen-pair] обидві картки цієї пари вже відкривали
    [seen-mate] там було видно пару до твоєї першої картки
    [show-no-more] це знайома картка, а нова допомогла б супернику
    [pass] спасуй двома знайомими картками, бо подальша гра допомогла б супернику
    [pass-to-end] спасуй двома знайомими картками, щоб закінчити гру з цим рахунком
   *[unseen] цієї картки ще ніхто не бачив
  }.
odds-pair = Проти найкращої гри пара дає { $chance } шансів на перемогу.
odds-unseen = Проти найкращої гри нова картка дає { $chance } шансів на перемогу.
odds-seen = Проти найкращої гри знайома картка дає { $chance } шансів на перемогу.
no-pass = Щоб спасувати, відкривають дві знайомі картки, які не є парою, а таких ще немає.
rules-open = Обери дві картки, що пасують одна до одної. Пара дає очко{ $then ->
    [again] , і ти ходиш знову
    [next] , і хід переходить далі
   *[nothing] {""}
  }.
rules-hidden = Відкрий дві картки. Пара лишається відкритою{ $then ->
    [again] , і ти ходиш знову
    [next] , і хід переходить далі
   *[nothing] {""}
  }; різні картки знову закриваються.
refusal-column = Це поза полем: стовпці мають номери від 1 до { $columns }.
refusal-row = Це поза полем: ряди мають номери від 1 до { $rows }.
refusal-same-card = Це двічі та сама картка, { $place }: обери дві різні.
refusal-matched = Ця картка вже має пару, { $place }: обери іншу.
refusal-game-over = Так не можна: гру закінчено.
refusal-miss-showing = Так не можна: дві різні картки ще відкриті. Спершу закрий їх.

## The review of a game

own-turns-up = { $you ->
    [yes] Ти відкриваєш
   *[no] { $name } відкриває
  }
step-first = { own-turns-up } спершу картку { $face }.
step-match = { own-turns-up } картку { $face }: це пара!
step-miss = { own-turns-up } картку { $face }: це не пара до картки { $other }.
own-seen-on = { $seen_on ->
    [0] на початку
   *[other] на ході { $seen_on }
  }
slip-missed-mate = Хід { $turn }: { $you ->
    [yes] ти вже знаєш
   *[no] { $name } уже знає
  } { $alike ->
    [yes] другу картку { $face }
   *[no] картку { $face }
  }, { $place }. Її було видно { own-seen-on }.
slip-missed-pair = Хід { $turn }: { $you ->
    [yes] ти пропускаєш
   *[no] { $name } пропускає
  } знайому пару: { $place } і { $other_place }.
own-turns-up-within = { $you ->
    [yes] ти відкриваєш
   *[no] { $name } відкриває
  }
slip-seen-card = Хід { $turn }: { own-turns-up-within } знову картку ({ $place }), яку було видно { own-seen-on }, хоча нова була б кращою.
slip-showed-too-much = Хід { $turn }: { own-turns-up-within } нову картку, { $place }, хоча знайома видала б менше.
slip-missed-pass = Хід { $turn }: { own-turns-up-within } { $place }, хоча краще було спасувати двома знайомими картками.
slip-cost = Це коштувало { own-cost }.
slip-hardly = Шанс на перемогу майже не змінився.
slip-chance = Шанс на перемогу впав з { $from } до { $to }.
luck-bad = Невезіння коштувало { own-cost }.
luck-good = Удача заощадила { own-cost }.
luck-bad-chance = { $name }: не пощастило, шанс упав з { $from } до { $to }.
luck-good-chance = { $name }: пощастило, шанс зріс з { $from } до { $to }.
review-nothing = Жодної картки не відкрито, тож розбирати нічого.
review-hints = { $you ->
    [yes] Використано:
   *[no] { $name }:
  } { own-hints }. Картки з підказки не зараховуються.
review-more = І ще подібних: { $count }.
review-with-help = Без помилок, з допомогою.
review-no-mistakes = Без помилок: кожен вибір був найкращим із можливих.
review-nobody-missed = Ніхто не пропустив пари, яку вже було видно.
review-memory-and-luck = { $memory ->
    [helped] Жодного ходу не втрачено
    [perfect] Пам’ять була бездоганна
   *[slips] Помилки пам’яті коштували { own-cost }
  }, а { $fortune ->
    [bad] невезіння коштувало { own-luck }
    [good] удача заощадила { own-luck }
   *[even] удача не відіграла ролі
  }.
review-sum = Норма — { $par ->
    [one] { $par } хід
    [few] { $par } ходи
    [many] { $par } ходів
   *[other] { $par } ходу
  }, тож разом виходить { own-turns }{ $finished ->
    [yes] {""}
   *[no] , а до кінця ще в середньому { own-cost }
  }.
review-best-cards = { $name } обирає найкращу картку в { $best } з { $flips ->
    [one] { $flips } спроби
    [few] { $flips } спроб
    [many] { $flips } спроб
   *[other] { $flips } спроб
  }.
review-even-luck = Удачі було приблизно порівну.
review-luck-with = Більше удачі має { $name }.
review-mates = { $you ->
    [yes] Ти пам’ятаєш
   *[no] { $name } пам’ятає
  } { $found } з { $shown ->
    [one] { $shown } показаної парної картки
    [few] { $shown } показаних парних карток
    [many] { $shown } показаних парних карток
   *[other] { $shown } показаних парних карток
  }.
chart-lost = Утрачені ходи, хід за ходом:
chart-chance = Шанс на перемогу ({ $name }), хід за ходом:
chart-turn = хід

## After a round

time-seconds = { own-seconds }
time-minutes = { own-minutes }
time-both = { own-minutes } { own-seconds }
kind-hidden = { $rows } × { $columns }
kind-preview = { $rows } × { $columns } з переглядом
kind-open = { $rows } × { $columns } з відкритими картками
round-took = Час: { $time }.
best-first = Твій перший рекорд на полі { $board }: { own-turns }.
best-turns = Новий рекорд на полі { $board }: { own-turns }, а було { $turns_before }!
best-time = Новий рекорд на полі { $board }: { $time }, а було { $before }!
best-both = Новий рекорд на полі { $board }: { own-turns }, а було { $turns_before }; { $time }, а було { $before }!
tally-none-cleared = За { own-rounds }: ще жодного поля не пройдено.
tally-average = За { own-rounds }: у середньому { own-turns }.
tally-average-of = За { own-rounds }: у середньому { own-turns } на { $boards ->
    [one] { $boards } пройденому полі
    [few] { $boards } пройдених полях
    [many] { $boards } пройдених полях
   *[other] { $boards } пройдених полях
  }.
tally-results = За { own-rounds }: { $results }.
tally-wins = { $name } — { $wins ->
    [one] { $wins } перемога
    [few] { $wins } перемоги
    [many] { $wins } перемог
   *[other] { $wins } перемог
  }
tally-draws = { $draws ->
    [one] { $draws } нічия
    [few] { $draws } нічиї
    [many] { $draws } нічиїх
   *[other] { $draws } нічиїх
  }
deal-even = За твоїми останніми іграми робот «на рівних» має пам’ять { $recall }.
deal-even-unknown = Твоїх ігор ще немає, тож робот «на рівних» має пам’ять 50.
deal-sample = У грі { $dealt } з { own-pairs-gen } списку.

## Study

standing = Усього { own-pairs }. Нових: { $new }, у навчанні: { $learning }, вивчено: { $known }.
standing-short = Вивчено { $known } з { $pairs }
reason-missed = { $pairs ->
    [one] { $pairs } пара з помилкою повернеться
    [few] { $pairs } пари з помилкою повернуться
    [many] { $pairs } пар із помилкою повернуться
   *[other] { $pairs } пар із помилкою повернуться
  } за мить.
reason-fresh = { $pairs ->
    [one] { $pairs } пара стане вивченою, коли знайдеш її
    [few] { $pairs } пари стануть вивченими, коли знайдеш їх
    [many] { $pairs } пар стануть вивченими, коли знайдеш їх
   *[other] { $pairs } пар стануть вивченими, коли знайдеш їх
  } іншого дня.
reason-untested = { $pairs ->
    [one] { $pairs } пара повернеться, бо лишилася останньою або мала
    [few] { $pairs } пари повернуться, бо лишилися останніми або мали
    [many] { $pairs } пар повернуться, бо лишилися останніми або мали
   *[other] { $pairs } пар повернуться, бо лишилися останніми або мали
  } підказку.
reason-faded = { $pairs ->
    [one] { $pairs } пару
    [few] { $pairs } пари
    [many] { $pairs } пар
   *[other] { $pairs } пар
  } треба пригадати.
reason-only-pair = Щоб було що питати, у списку потрібна друга пара.
stage-new = нова
stage-missed = минулого разу з помилкою
stage-untested = лишилася останньою або з підказкою
stage-fresh = треба знайти іншого дня
stage-faded = призабута
stage-known = вивчена
today-short-done = Сьогодні: готово
today-short = Сьогодні: ще { $pairs }
today = На сьогодні ще { own-pairs } ({ $kinds }).
today-missed = { $pairs } з помилкою
today-due = { $pairs } на повторення
today-new = { $pairs ->
    [one] { $pairs } нова
    [few] { $pairs } нові
    [many] { $pairs } нових
   *[other] { $pairs } нових
  }
today-done = На сьогодні все зроблено.
come-back-tomorrow = Повертайся завтра по { own-pairs-acc }.
come-back = Повертайся через { own-days } по { own-pairs-acc }.
no-new-pairs = Нових пар на день задано 0.
pair = { $front } = { $back }
recap-missed = З помилкою: { $list }.
recap-left = До кінця раунду не знайдено { own-pairs-acc }.
recap-nothing = Без помилок.

## Statistics

player-latest = { own-games }, остання { $date }; { own-days } поспіль.
player-none-since = Жодної гри після { $date }.
player-none-finished = Ще немає закінченої гри.
player-given-up = Покинуті, тож не рахуються: { own-games }.
player-against = Суперник: { $name }. Перемог: { $won }, нічиїх: { $drawn }, поразок: { $lost }.
player-best = Рекорд на полі { $board }: { own-turns }.
player-best-timed = Рекорд на полі { $board }: { own-turns }, { $time }.
player-knows = Знає { $known } з { $pairs ->
    [one] { $pairs } побаченої пари
    [few] { $pairs } побачених пар
    [many] { $pairs } побачених пар
   *[other] { $pairs } побачених пар
  }.
player-knows-of-list = Знає { $known } з { $listed } у списку. Побачено: { own-pairs }.
player-recall = Пам’ять: { $last } зі 100.
player-recall-went = Пам’ять змінилася з { $first } до { $last } зі 100.
player-recall-chart = Пам’ять із часом, зі 100: { $first } { $chart } { $last }
stats-no-games-yet = Ігор ще немає.
stats-no-games = Ігор немає.
stats-games = Усього { own-games }.
stats-games-given-up = Усього { own-games }, без покинутих ({ $given_up }).
stats-scope = { $of_list ->
    [yes] { $title }, { own-pairs }
   *[no] Усі картки
  }{ $span ->
    [between] , з { $since } до { $until }
    [since] , з { $since }
    [until] , до { $until }
   *[all] {""}
  }.
stats-nothing-from = Без результатів: { $names }.
stats-nothing-in-these-days = Без результатів за ці дні: { $names }.
stats-joined = { $name } тут одна особа лише за ім’ям, у файлах { $files }.
stats-hardest = Найважчі пари
stats-pair = { $front } = { $back }: помилок { $missed } з { $played }
stats-pair-confused = { $front } = { $back }: помилок { $missed } з { $played }, плутають із карткою { $other }
table-name = Ім’я
table-games = Ігри
table-known = Знає
table-known-of-met = Знає/було
table-last = Дата
table-date = DD.MM
table-never = ніколи
history-damaged = Рядок { $line } пропущено, бо він пошкоджений.
history-newer = Рядок { $line } пропущено, бо його записала новіша версія.
history-too-long = Рядок { $line } пропущено, бо він задовгий.
history-more = Пропущено ще { $lines ->
    [one] { $lines } рядок
    [few] { $lines } рядки
    [many] { $lines } рядків
   *[other] { $lines } рядків
  }.

## Why a game cannot start or a save cannot be opened

error-detail = якесь зі значень хибне
error-empty-board = на полі мають бути щонайменше один ряд, один стовпець і 2 картки
error-large-board = { $rows } × { $columns } — це забагато: поле вміщує щонайбільше 256 карток, наприклад 16 × 16
error-odd-board = { $rows } × { $columns } — це непарна кількість карток: зроби парною кількість рядів або стовпців
error-players = гравців може бути від 1 до 8, а не { $players }
error-stall-limit = межа порожніх ходів має бути щонайменше 2, а не { $limit }
error-name-count = задано { $names ->
    [one] { $names } ім’я
    [few] { $names } імені
    [many] { $names } імен
   *[other] { $names } імен
  } для { $players ->
    [one] { $players } гравця
    [few] { $players } гравців
    [many] { $players } гравців
   *[other] { $players } гравців
  }
error-empty-name = одне ім’я порожнє: запиши їх так: Оля,Тарас,bot:hard
error-shared-name = двоє гравців мають ім’я { $name }: дай кожному власне
error-face-count = карток вистачає на { own-pairs-acc }, а для поля треба { $needed }
error-face-length = бік картки порожній або задовгий (межа символів: { $most })
error-shared-face = дві пари мають однаковий бік, «{ $face }»
error-short-list = у списку { own-pairs }, а для поля { $rows } × { $columns } треба { $needed }
error-few-animals = тварин вистачає на { own-pairs-acc }, а не на { $needed }: візьми менше поле або літери
error-few-pictures = тема { $theme } має малюнки на { own-pairs-acc }, а не на { $needed }: візьми менше поле або літери
error-long-review = гра задовга для розбору: відкриттів у ній { $flips }, а межа — { $limit }
history-unfinished = гру не закінчено
history-too-large = гра задовга для історії
history-none = це не історія ігор
history-unreadable = історію не вдається прочитати
save-empty = файл порожній
save-too-large = файл завеликий: межа — 64 МіБ
save-newer = файл зберіг новіший випуск, у версії { $version }: онови гру й відкрий його знову
save-damaged = це не збережена гра, або вона пошкоджена
setting-unknown = налаштування «{ $name }» не існує
setting-value = { $name } не може мати значення «{ $value }»
setting-swaps = swaps може бути щонайбільше { $most }
setting-delay = вкажи від 0 до 3600 секунд, наприклад 1.5
setting-challenge = воно обрізане або пошкоджене
setting-round = для from-round потрібне значення seed того раунду
setting-not-alone = навчається одна людина за раз: вкажи одне ім’я
setting-no-list = немає списку, з якого взяти картки

## How a word list was read

own-separator = { $separator ->
    [nothing] немає
    [tab] табуляція
    [comma] кома
    [semicolon] крапка з комою
    [space] пробіл
    [dash] тире
    [arrow] стрілка
    [spaces] кілька пробілів
    [script] зміна письма
    [bold] кінець жирного тексту
    [pronunciation] транскрипція
    [brackets] останні дужки
    [hyphen] перший дефіс
    [lines] кінець рядка
   *[mark] «{ $mark }»
  }
reading = Прочитано як { $kind ->
    [workbook] електронну таблицю
    [csv] CSV
    [markdown] таблиці Markdown
    [anki] експорт з Anki
    [quizlet] експорт із Quizlet
    [html] таблиці HTML
    [document] документ
    [anki-package] пакунок Anki
    [json] JSON
   *[typed] набраний список
  }{ $has_sheet ->
    [yes] , аркуш «{ $sheet }»
   *[no] {""}
  }{ $has_encoding ->
    [yes] , кодування { $encoding }
   *[no] {""}
  }{ $has_separator ->
    [yes] , роздільник: { own-separator }
   *[no] {""}
  }, { $one_column ->
    [yes] стовпець { $front }
   *[no] стовпці { $front } і { $back }
  }.
quoted-pair = «{ $front }» / «{ $back }»
quoted = «{ $text }»
notice-guessed-encoding = Файл не позначено як UTF-8, тож його прочитано як { $encoding }.
notice-other-encoding = У кодуванні { $encoding } вийшло б «{ $text }».
notice-damaged-letters = Рядок { $line }: пошкоджену літеру показано як �.
notice-could-be-one-column = Це може бути й один стовпець слів.
notice-other-separator = Можливий і інший роздільник: { own-separator }.
notice-one-column = Прочитано як один стовпець, тож обидві картки в парі однакові.
notice-padding = З кінців рядків прибрано «{ $mark }».
notice-other-sheet = Аркуш «{ $sheet }» пропущено.
notice-note-column = Рядок { $line }: стовпець { $column } («{ $text }») узято як примітку, тут і далі.
notice-other-column = Рядок { $line }: стовпець { $column } («{ $text }») пропущено, тут і далі.
notice-header = Рядок { $line }: пропущено заголовок { $row }.
notice-maybe-header = Рядок { $line }: «{ $text }» узято як пару, хоча це може бути заголовок.
notice-title = Рядок { $line }: пропущено назву «{ $text }».
notice-comment = Рядок { $line }: «{ $text }» пропущено як коментар.
notice-incomplete = Рядок { $line }: «{ $text }» пропущено, бо бракує одного боку.
notice-too-long = Рядок { $line }: пропущено задовгий текст «{ $text }» (межа символів: { $most }).
notice-joined = Рядок { $line }: «{ $text }» приєднано до попереднього боку.
notice-other-mark = Рядок { $line }: «{ $text }» розділено за іншим знаком, ніж решту.
notice-stray-quote = Рядок { $line }: незакриті лапки залишено як текст.
notice-shared-face = Рядок { $line }: пропущено { $row }, бо рядок { $earlier } має такий самий бік.
notice-spare-separator = Рядок { $line }: прочитано «{ $text }», хоча розділити можна й деінде.
notice-markup = Рядок { $line }: HTML у «{ $text }» залишено. Щоб його прибрати, напиши #html:true у першому рядку.
notice-hidden-row = Рядок { $line }: пропущено прихований рядок.
notice-hidden-rows = Рядок { $line }: пропущено перший із прихованих рядків (усього { $count }).
notice-hidden-column = Прихований стовпець { $column } пропущено.
notice-media = Пропущено { $count ->
    [one] { $count } малюнок або звук
    [few] { $count } малюнки й звуки
    [many] { $count } малюнків і звуків
   *[other] { $count } малюнків і звуків
  }.
notice-more = І ще подібних: { $count }.
flaw-raised = Рядок { $line }: верхній або нижній індекс у «{ $text }» записано в дужках.
flaw-struck = Рядок { $line }: закреслений текст у «{ $text }» залишено.
flaw-mathematics = Рядок { $line }: формулу в «{ $text }» не відформатовано.
flaw-number-format = Рядок { $line }: «{ $text }» у таблиці може мати інший вигляд.
flaw-symbol = Рядок { $line }: у «{ $text }» пропущено символ або малюнок.
flaw-no-value = Рядок { $line }: пропущено «{ $text }», формулу без збереженого значення. Відкрий файл у редакторі таблиць і збережи його.
flaw-formula-error = Рядок { $line }: пропущено помилку «{ $text }».
flaw-occlusion = Рядок { $line }: пропущено нотатку, що закриває частини малюнка.
remedy-split = Розділити рядки
remedy-use = Узяти
remedy-keep = Залишити
remedy-skip = Пропустити
remedy-keep-both = Залишити обидві
remedy-other = Прочитати так

## Why a file gives no list

list-too-large = файл завеликий: межа — 16 МіБ
list-too-much = після розпакування файл завеликий: скопіюй потрібні рядки в новий файл
list-unreadable = його не вдається прочитати
list-damaged-workbook = це пошкоджена таблиця: відкрий її в редакторі таблиць і збережи знову
list-damaged-document = це пошкоджений документ: відкрий його в текстовому редакторі й збережи знову
list-damaged-package = це пошкоджений пакунок Anki: експортуй його з Anki ще раз
list-encrypted = файл зашифровано: відкрий його в його програмі й збережи без пароля
list-database = це база даних: якщо вона з Anki, обери там Файл, Експортувати, а тоді пакунок або нотатки звичайним текстом
list-none = це не текст і не таблиця зі списком: скопіюй список у таблицю й збережи як «CSV UTF-8»
list-bad-text = рядок { $line }: це не кодування { $encoding }: збережи файл як «CSV UTF-8»
list-bad-json = рядок { $line }: це неправильний JSON: перевір там коми, лапки й дужки
list-no-such-sheet = такого аркуша немає, є лише { $sheets }
list-no-pairs = у ньому немає пар: у кожному рядку потрібна одна або дві клітинки, наприклад кіт,cat
file-pdf = це PDF: виділи в ньому список, скопіюй і встав у текстовий файл
file-old-document = це документ у старому форматі: відкрий його в текстовому редакторі й збережи як .docx або .odt
file-rare-workbook = це таблиця в рідкісному форматі: відкрий її в редакторі таблиць і збережи як .xlsx або .ods
file-iwork = це файл із Pages, Numbers або Keynote: обери там Файл, Експортувати, а тоді Word або Excel
file-presentation = це презентація: скопіюй список зі слайдів і встав у текстовий файл
file-book = це електронна книжка: скопіюй із неї список і встав у текстовий файл
file-web-page = це вебсторінка без таблиці: відкрий її, скопіюй список і встав у текстовий файл
file-kvtml = це список KVTML: відкрий його в Parley або KWordQuiz і експортуй як CSV
file-xml = це XML: відкрий його в програмі, що його створила, і експортуй список як CSV
file-h5p = це вправа H5P: відкрий її в її редакторі й скопіюй слова в таблицю
file-google = це ярлик Google Диска: відкрий його й обери Файл, Завантажити, а тоді Word або Excel
file-picture = це малюнок: якщо на ньому список, набери слова в текстовому файлі
file-sound = це звук, а не список: набери його слова в текстовому файлі
file-video = це відео, а не список: набери його слова в текстовому файлі
file-archive = це архів: розпакуй його й обери список, що всередині
file-program = це програма, а не список: обери файл зі словами
file-utf32 = це текст у UTF-32: відкрий його в редакторі й збережи як UTF-8
file-game = це збереження, історія або резервна копія цієї гри: обери список зі словами
zip-damaged = його не вдається розпакувати
zip-encrypted = потрібен пароль
zip-too-large = після розпакування він завеликий
option-columns = вкажи два номери стовпців, рахуючи від 1, наприклад 1,3
option-separator = вкажи текст між боками, наприклад = чи tab, або none; лапки не підійдуть
option-encoding = вкажи назву, наприклад utf-8, windows-1251, iso-8859-2, koi8-u, macintosh або shift_jis
option-language = вкажи код мови, наприклад en або uk

## The themes' pictures

picture-1f436 = собака
picture-1f438 = жаба
picture-1f437 = свинка
picture-1f41f = риба
picture-1f98b = метелик
picture-1f418 = слон
picture-1f980 = краб
picture-1f427 = пінгвін
picture-1f981 = лев
picture-1f422 = черепаха
picture-1f41d = бджола
picture-1f419 = восьминіг
picture-1f989 = сова
picture-1f40c = равлик
picture-1f992 = жирафа
picture-1f433 = кит
picture-1f41e = сонечко
picture-1f993 = зебра
picture-1f40d = змія
picture-1f413 = півень
picture-1f430 = кролик
picture-1f42b = верблюд
picture-1f987 = кажан
picture-1f404 = корова
picture-1f412 = мавпа
picture-1f986 = качка
picture-1f40a = крокодил
picture-1f994 = їжак
picture-1f98a = лисиця
picture-1f43c = панда
picture-1f99a = павич
picture-1f411 = вівця
picture-1f40e = кінь
picture-1f998 = кенгуру
picture-1f99c = папуга
picture-1f41b = гусениця
picture-1f431 = кіт
picture-1f988 = акула
picture-1f9a2 = лебідь
picture-1f401 = миша
picture-1f98c = олень
picture-1f41c = мураха
picture-1f428 = коала
picture-1f98f = носоріг
picture-1f990 = креветка
picture-1f995 = динозавр
picture-1f42f = тигр
picture-1f985 = орел
picture-1f410 = коза
picture-1f984 = єдиноріг
picture-1f34e = яблуко
picture-1f34c = банан
picture-1f347 = виноград
picture-1f353 = полуниця
picture-1f349 = кавун
picture-1f352 = вишні
picture-1f34d = ананас
picture-1f34b = лимон
picture-1f95d = ківі
picture-1f955 = морква
picture-1f33d = кукурудза
picture-1f966 = броколі
picture-1f346 = баклажан
picture-1f951 = авокадо
picture-1f9c0 = сир
picture-1f968 = крендель
picture-1f950 = круасан
picture-1f35e = хліб
picture-1f355 = піца
picture-1f354 = гамбургер
picture-1f35f = картопля фрі
picture-1f32d = хот-дог
picture-1f35d = спагеті
picture-1f373 = яєчня
picture-1f37f = попкорн
picture-1f366 = морозиво
picture-1f369 = пончик
picture-1f36a = печиво
picture-1f382 = торт
picture-1f36d = льодяник
picture-1f36b = шоколад
picture-1f95b = молоко
picture-1f697 = автомобіль
picture-1f68c = автобус
picture-1f692 = пожежна машина
picture-1f691 = швидка
picture-1f693 = поліційна машина
picture-1f695 = таксі
picture-1f69c = трактор
picture-1f69a = вантажівка
picture-1f6b2 = велосипед
picture-1f6f4 = самокат
picture-1f6f5 = мопед
picture-1f682 = потяг
picture-1f681 = гелікоптер
picture-1f680 = ракета
picture-26f5 = вітрильник
picture-1f6a2 = корабель
picture-1f6f8 = летюча тарілка
picture-1f6a0 = канатна дорога
picture-1f991 = кальмар
picture-1f99e = омар
picture-1f421 = риба-їжак
picture-1f420 = тропічна рибка
picture-1f42c = дельфін
picture-1f41a = мушля
picture-1f30a = хвиля
picture-2693 = якір
picture-1f334 = пальма
picture-1f9dc = русалка
picture-1f534 = круг
picture-1f7e6 = квадрат
picture-1f53a = трикутник
picture-2b50 = зірка
picture-1f536 = ромб
picture-1f49a = серце
picture-1f319 = місяць
picture-2795 = плюс
picture-274c = хрестик
picture-2b55 = кільце
picture-1f4a7 = крапля
picture-26a1 = блискавка
picture-1f300 = спіраль
picture-2753 = знак питання
picture-27b0 = петля
picture-1f4a0 = квітка
picture-1f532 = рамка
picture-1f3b5 = нота
picture-1f9f8 = ведмедик
picture-1f388 = кулька
picture-1fa81 = повітряний змій
picture-1fa80 = йо-йо
picture-1f9e9 = пазл
picture-1f3b2 = кубик
picture-26bd = футбольний м’яч
picture-1f3c0 = баскетбольний м’яч
picture-1f941 = барабан
picture-1f3ba = труба
picture-1f3b8 = гітара
picture-1f3a8 = фарби
picture-1f381 = подарунок
picture-1f6f9 = скейт
picture-1f3a0 = карусель
picture-1f3d3 = настільний теніс
picture-1f451 = корона
picture-1f3af = мішень
picture-1f33b = соняшник
picture-1f337 = тюльпан
picture-1f339 = троянда
picture-1f338 = вишневий цвіт
picture-1f333 = дерево
picture-1f335 = кактус
picture-1f340 = конюшина
picture-1f341 = листок
picture-1f344 = гриб
picture-1f330 = каштан
picture-1f308 = веселка
picture-1f31e = сонце
picture-1f3e1 = будинок
