### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### The glossary is in the library's file of the same name.

own-stars = { $stars ->
    [one] { $stars } зірка
    [few] { $stars } зірки
    [many] { $stars } зірок
   *[other] { $stars } зірок
  }
own-sounds = { $sounds ->
    [one] { $sounds } звук
    [few] { $sounds } звуки
    [many] { $sounds } звуків
   *[other] { $sounds } звуків
  }
own-pictures = { $pictures ->
    [one] { $pictures } малюнок
    [few] { $pictures } малюнки
    [many] { $pictures } малюнків
   *[other] { $pictures } малюнків
  }
own-games-acc = { $games ->
    [one] { $games } гру
    [few] { $games } гри
    [many] { $games } ігор
   *[other] { $games } гри
  }
own-stars-acc = { $stars ->
    [one] { $stars } зірку
    [few] { $stars } зірки
    [many] { $stars } зірок
   *[other] { $stars } зірок
  }
own-rounds-gen = { $rounds ->
    [one] { $rounds } раунду
    [few] { $rounds } раундів
    [many] { $rounds } раундів
   *[other] { $rounds } раунду
  }
own-new-pairs = { $pairs ->
    [one] { $pairs } нова пара
    [few] { $pairs } нові пари
    [many] { $pairs } нових пар
   *[other] { $pairs } нових пар
  }

## When the game cannot run

no-scripts-title = Тут ця гра не працює
no-scripts-why = Ти бачиш її в попередньому перегляді або в браузері з вимкненим JavaScript.
no-scripts-computer = На комп’ютері завантаж цей файл і відкрий його з папки завантажень.
no-scripts-phone = На iPad чи телефоні такий файл може зовсім не працювати. Попроси в учителя посилання на гру або щоб її додали на шкільний сайт як пакунок SCORM.
start-failed = Гра не запустилася. Їй потрібен Chrome 115, Firefox 121 або Safari 16.4 і весь цей файл.
crashed = Щось пішло не так. Твою гру збережено: онови сторінку, щоб грати далі.

## Labels that several screens have

brand = Меморі
count-pairs = { own-pairs }
count-turns = { own-turns }
count-hints = { own-hints }
count-stars = { own-stars }
count-wins = { $wins ->
    [one] { $wins } перемога
    [few] { $wins } перемоги
    [many] { $wins } перемог
   *[other] { $wins } перемог
  }
part-of = { $part } з { $all }
size = { $rows } × { $columns }
and-more = ще { $count }
close = Закрити
cancel = Скасувати
undo = Повернути
start = Почати
print = Друкувати
you = Ти
name = Ім’я
your-name = Твоє ім’я
your-name-optional = Твоє ім’я, якщо хочеш
no-name-yet = Ще без імені
title = Назва
colour = Колір
not-saved = Не збережено
all-lists = Усі списки
the-list = Список
the-result = Результат
study = Навчання
a-game = Гра
study-them = Вчити
see-my-words = Мої слова
hand-them-out = Роздати
download-csv = Завантажити як CSV
download-backup = Завантажити резервну копію
how-to-win = Як перемогти
daily-deal = Гра дня
games-being-read = Хвилинку: читаємо твої ігри.
note-heard = Примітка: { $note }
untitled-list = Список без назви
untitled-report = Звіт класу
untitled-report-numbered = Звіт класу { $number }
untitled-pictures = Малюнки
untitled-sounds = Звуки
untitled-cards = Мої картки
untitled-text = Вставлений текст
untitled-copy = { $title } (моя копія)
unnamed-file = Без імені
colour-name = { $colour ->
    [orange] Помаранчевий
    [teal] Бірюзовий
    [pink] Рожевий
    [blue] Блакитний
    [green] Зелений
    [purple] Фіолетовий
    [brown] Коричневий
    [red] Червоний
    [yellow] Жовтий
   *[indigo] Синій
  }
avatar-name = { $avatar ->
    [sunglasses] Темні окуляри
    [cowboy] Ковбойський капелюх
    [party] Свято
    [glasses] Окуляри
    [halo] Німб
    [stars] Зірки в очах
    [yum] Смакота
    [wizard] Чарівник
    [fairy] Фея
    [ghost] Привид
    [alien] Прибулець
    [rocket] Ракета
    [rainbow] Веселка
    [sunflower] Соняшник
    [ball] М’яч
   *[smile] Усмішка
  }

## Around every screen

tab-play = Грати
tab-new-game = Нова гра
tab-cards = Картки
tab-progress = Успіхи
who-playing = Грає:
who-unknown = Хто?
who-change = Тепер грає { $name }
language = Мова
language-of-browser = Як у браузері
language-note = Переклади написала модель штучного інтелекту, і жоден носій мови їх не перевіряв.
try-again = Спробувати ще раз
reading-files = Читаємо { $files ->
    [one] { $files } файл
    [few] { $files } файли
    [many] { $files } файлів
   *[other] { $files } файлів
  }…
show-as-text = Показати як текст
download-the-file = Завантажити файл
close-message = Закрити це повідомлення
ask-give-up = Покинути цю гру?
ask-give-up-named = { $name }: покинути цю гру?
ask-give-up-study = Уже зіграні пари все одно зараховано.
ask-give-up-yes = Так, покинути
ask-give-up-no = Грати далі
ask-erase = Стерти назавжди: { $thing }?
ask-erase-all = Стерти назавжди все ({ $count })?
ask-erase-why = Цього не можна буде повернути.
ask-erase-yes = Так, стерти
ask-erase-no = Залишити
ask-voice = Увімкнути голоси з інтернету?
ask-voice-why = Голосу «{ $voice }» немає на цьому пристрої. Браузер надсилає кожне озвучене слово через інтернет виробникові голосу. Так буде з кожним списком, для якого тут немає голосу, доки не вимкнеш це на сторінці списку.
ask-voice-yes = Так, надсилати слова
ask-voice-no = Без голосу
ask-class = Це інший клас?
ask-class-why = Нікого з цих учнів ще немає у звіті «{ $title }».
ask-class-new = Почати новий звіт
ask-class-add = Додати до нього
ask-scan = Наведи на це камеру
ask-who-hands-in = Хто здає?
ask-challenge = Кинути виклик
ask-copy-text = Текст
ask-copy-how = Скопіюй цей текст і збережи або надішли. Якщо вставити його в розділі «Картки», він відкриється знову.
ask-copy-yes = Копіювати

## What the page says of what was just done

bad-link = Це посилання не працює: { $why }. Ось інша гра.
link-needs-list = Для цього посилання потрібен список, а власних карток ще немає: додай їх у розділі «Картки».
damaged-link = Це посилання не працює: його картки обрізані, пошкоджені або їх забагато. Попроси його ще раз. Ось інша гра.
list-has-no-pair = У цьому списку ще немає жодної пари. Парі потрібні лице і зворот.
cannot-start = Цю гру не можна почати: { $why }.
list-gone = Список цієї гри видалено або він порожній, тож ось інша гра.
no-review = Розбору не буде: { $why }.
files-left-out = Пропущено { $names }: { $why }.
bad-save = { $file }: { $why }.
bad-list = Файл { $file } не підходить: { $why }.
bad-text = Цей текст не підходить: { $why }.
unknown-lines = { $file } — це не історія і не резервна копія. Якщо його зберіг редактор, візьми файл таким, яким його було завантажено.
one-picture-a-face = На боці картки вміщується один малюнок. Решту додано до списку.
sounds-placed = До слів цього списку додано { own-sounds }.
sounds-placed-new = Додано { own-sounds }. Цих назв у списку не було, тож це нові пари в його кінці: { $names }.
microphone-not-offered = Цей браузер не дає тут мікрофона. Відкрий сторінку як файл чи за адресою https або обери звуковий файл.
microphone-refused = Немає дозволу на мікрофон. Дай його в налаштуваннях браузера для цієї сторінки або обери звуковий файл.
microphone-missing = Мікрофона не знайдено, або ним користується інша програма.
microphone-silent = Нічого не було чути. Перевір мікрофон і спробуй ще раз.
prompt-left-out = Пропущено текст «{ $text }», що стоїть біля кількох малюнків.
own-media = { $media ->
    [pictures] { own-pictures }
    [sounds] { own-sounds }
   *[both] { own-pictures } і { own-sounds }
  }
media-left-out = Пропущено { own-media }: немає у файлі, браузер не знає такого типу або сторінка стільки не вміщує.
no-cards-in-page = { $file } — це копія цієї сторінки без карток.
newer-backup = Цю резервну копію зробила новіша версія сторінки. Відкрий її там.
too-much-for-link = Ці картки не вміщуються в посилання. Завантаж пакунок SCORM або копію сторінки.
too-much-for-handout = Ці картки не вміщуються в одне завдання: межа — 2000 малюнків, 2000 звуків і 35 МБ разом. Зроби менший список.
link-copied = Посилання скопійовано. Тепер встав його в повідомлення.
drop-undone = Ці файли не збережено. Їх можна перетягнути сюди ще раз.
nothing-to-hand-in = Спершу закінчи раунд. Тоді буде що здавати.
shared = Твої результати в обраному застосунку. Простеж, щоб вони дійшли до вчителя.
not-shared = Нічого не здано.
results-saved = Тепер передай учителеві файл «{ $file }». Він у твоїх завантаженнях.
only-backups = Ця сторінка має власні картки. З файлів вона приймає лише резервну копію.
not-kept = Ця гра задовга, щоб її зберегти.
joined = Додано { own-games-acc }.
joined-people = Додано { own-games-acc }. Гравці: { $names }.
nothing-to-join = Усі ці ігри тут уже були.
finished-before = Цю гру вже закінчено, і вона рахується один раз.
game-waits = Це інша гра. Щоб продовжити спільну, обери того, хто її почав.
game-waits-named = Це інша гра. Щоб продовжити спільну, обери ім’я { $name }.
restored = Відновлено { $people ->
    [one] { $people } особу
    [few] { $people } особи
    [many] { $people } осіб
   *[other] { $people } осіб
  }, { $lists ->
    [one] { $lists } список
    [few] { $lists } списки
    [many] { $lists } списків
   *[other] { $lists } списків
  } і { own-games-acc }.
restored-reports = У розділі «Успіхи» з неї { $reports ->
    [one] { $reports } звіт
    [few] { $reports } звіти
    [many] { $reports } звітів
   *[other] { $reports } звітів
  } про клас.
restored-deleted = Решта — у кошику, внизу розділу «Картки».
restored-damaged = Резервна копія пошкоджена або обрізана: не вдалося прочитати { $parts ->
    [one] { $parts } частину
    [few] { $parts } частини
    [many] { $parts } частин
   *[other] { $parts } частин
  }.
copied = Тепер ти змінюєш власну копію, «{ $title }».
lost-changes = Сховище цього браузера було заблоковане або повне, тож частину останніх змін утрачено.
unread-storage = Ця сторінка не може прочитати частину збереженого тут. Воно лишається як є.
in-a-frame = Якщо файл не зберігся, сайт довкола цієї сторінки забороняє завантаження. Відкрий сторінку в окремій вкладці.
warning-unstored = Не збережено: сховище цього браузера заблоковане або повне. Можна грати далі, але перед закриттям сторінки завантаж резервну копію.
warning-partly-read = Сховище цього браузера не відповіло, тож тут і в завантаженнях може бракувати списків та ігор. Онови сторінку.
warning-unsent = Шкільний сайт не прийняв твоїх результатів. Вони збережені на цьому пристрої: спробуй ще раз або натисни «Здати».
warning-missing-media = Зі списку «{ $title }» не вдалося зберегти { own-media }. Додай ті самі файли ще раз або прибери ці пари.

## Reasons

why-too-large = файл завеликий
why-no-file = це не файл, який можна прочитати. Якщо це папка, перетягни файли з неї
why-picture = цей браузер не читає таких малюнків
why-heic = цей браузер не читає фото HEIC. Експортуй їх як JPEG
why-video = картка не може показати відео
why-sound = звук пошкоджений, або цей браузер такого не відтворює
why-long-sound = звук задовгий для картки, яка вміщує 45 секунд або 2 МБ MP3
why-zip = пошкоджений .zip або один усередині іншого. Завантаж його знову або розпакуй і перетягни файли
why-locked = потрібен пароль. Розпакуй .zip і перетягни файли
why-too-many-files = у .zip забагато файлів, тож ні цей, ні наступні не прочитано
why-crashed = файл пошкоджений або завеликий: відкрий його в його програмі й збережи знову
why-no-reader = ця копія сторінки неповна: онови її або завантаж знову
why-handout = це сама гра, без результатів. Їх дає її кнопка «Здати»
why-backup = це резервна копія всього пристрою. Результати дає кнопка «Здати»
why-empty = файл порожній
why-no-results = у файлі немає результатів, або він пошкоджений

## Deleted things

thing-person = { $name }, разом з іграми
thing-unnamed-person = особа без імені, разом з іграми
thing-list = список «{ $title }»
thing-empty-pair = порожня пара
thing-pair = пара «{ $pair }» зі списку «{ $title }»
thing-picture = малюнок «{ $name }» зі списку «{ $title }»
thing-sound = звук «{ $name }» зі списку «{ $title }»
thing-round = незакінчена гра { $rows } × { $columns }
thing-report = звіт «{ $title }»
thing-join = { own-games } ({ $names })
thing-gone = щось, чого вже немає
deleted = У кошику: { $thing }.
removed = Прибрано: { $thing }.
brought-back = Відновлено: { $thing }.
bin = Кошик
bin-counted = Кошик ({ $count })
bin-empty = Тут нічого немає. Видалене чекає тут, доки ти його не зітреш.
bin-about = Усе це чекає тут, доки ти його не зітреш.
bin-erase-all = Стерти все назавжди
bin-restore = Відновити
bin-restore-thing = Відновити: { $thing }
bin-erase = Стерти
bin-erase-thing = Стерти: { $thing }
keep = Збережи надійно
keep-about = Люди, списки й ігри лишаються в цьому браузері. Резервна копія — це один файл з усім, щоб зберегти або перенести на інший пристрій.
keep-restore = Відновити з копії

## The board

caption-preview = Дивись уважно!
caption-find = Знайди пари
caption-second = Де друга?
caption-match = Пара!
caption-miss = Не пара
caption-turn = Ходить { $name }
caption-again = Пара! Знову { $name }
aside-pair = Ця картка дає пару.
aside-mate = Ось друга.
aside-unseen = Спробуй картку, якої ніхто не бачив.
aside-show-no-more = Відкрий знайому картку, щоб нічого не видати.
aside-pass-to-end = Спасуй і закінчи гру з цим рахунком.
aside-pass = Спасуй: нова картка видала б забагато.
aside-found = Цю пару вже знайдено. Обери іншу картку.
aside-same-card = Тепер обери іншу картку.
aside-wait = Зачекай, ходить { $name }.
aside-passed = { $name } пасує.
aside-no-pass = Для пасу потрібні дві знайомі картки, які не є парою.
aside-listened = Якщо це вона, обери її ще раз.
heard-new-game = Нова гра.
heard-keys = На полі стрілки ведуть від картки до картки, а Enter або пробіл відкриває її.
heard-timed-preview = Усі картки на мить відкрито.
heard-preview = Усі картки відкрито для перегляду. Обери «Готово», щоб закрити їх.
heard-open = Усі картки лишаються відкритими.
heard-game = Меморі. { $rules }
heard-study = Навчання. { $rules }
the-board = Поле
card-label = Стовпець { $column }, ряд { $row }: { $state ->
    [down] закрита
    [seen] закрита, знайома
   *[up] { $card }
  }{ $numbered ->
    [yes] , номер { $number }
   *[no] {""}
  }
card-seen = знайома
a-sound = звук
hear-it = Послухати
wait-title = Хвилинку
wait-text = Читаємо твої ігри.
occasion-practice = Тренування: без рекордів
occasion-earlier = Гра одного з минулих днів
occasion-rival = Переверш: { $name }, { $result }
occasion-challenge = Переверш: { $result }
to-win = Шанс на перемогу:
to-win-at-least = Шанс щонайменше:
to-win-pair = Пара
to-win-unseen = Нова картка
to-win-seen = Знайома
seat-found = { $found } з { own-pairs-gen }
seat-helped = має допомогу
unmute = Увімкнути звук
mute = Вимкнути звук
full-screen = На весь екран
leave-full-screen = Вийти з повного екрана
play-ready = Готово
play-go-on = Далі
play-hint = Підказка
play-pass = Пас
play-stop = Стоп
play-give-up = Покинути
play-stop-practice = Закінчити тренування
play-challenge = Виклик
review = Розбір

## The end of a game

end-record = Новий рекорд!
end-your-stars = Ти отримуєш { own-stars-acc }.
end-stars = { $name } отримує { own-stars-acc }.
end-to-beat = Треба було перевершити: { $result }.
end-tie = Нічия!
end-you-beat = Ти граєш краще, ніж { $name }!
end-you-win = Ти перемагаєш!
end-rival-wins = Перемагає { $name }!
end-friend-wins = Перемагає суперник!
end-friend = Суперник
end-no-result = Без результату
end-hinted = Без підказок може бути три.
end-nothing-forgotten = Нічого не забуто!
end-three-stars = Оце так пам’ять!
end-two-stars = Добре пам’ятаєш!
end-one-star = Запам’ятай більше карток, і зірок буде більше.
end-back-to-review = Назад до розбору
end-again = Грати ще
end-bigger = Спробуй { $rows } × { $columns }
stars-earned = { $earned } з 3 зірок
stars-about = Гра дає до трьох зірок за те, що пам’ятаєш, де були картки. Невезіння жодної не забирає.
challenge-about = Суперник отримає ті самі картки на тих самих місцях, а потім побачить обидва результати.
challenge-too-much = Ці картки не вміщуються в посилання. Надішли копію сторінки.
challenge-not-hosted = Ця сторінка — файл на твоєму пристрої, тож посилання відкриється лише тут. Комусь іншому надішли копію сторінки.
challenge-link = Посилання
challenge-copy = Копіювати посилання
challenge-download = Завантажити копію

## The review

look-practise = Грати звідси
look-next-slip = Наступна помилка
look-done = Готово
look-takes-back = Гра звідси скасує це відкриття.
look-before-first = Перед першою карткою.
look-turn = Хід { $turn }.
look-turn-at = Хід { $turn }, { $place }.
look-better-at = Краща картка: { $place }.
look-seen = Уже бачили
look-the-slip = Помилка
look-better = Краща картка
look-flip = Відкриття
look-previous = Попереднє відкриття
look-next = Наступне відкриття
look-turns = Очікувана кількість ходів
look-chance = Шанс на перемогу: { $name }
look-before = До
look-slip = Помилка
look-bots-slip = Помилка робота
look-luck = Удача
look-after = Після
look-none = немає
look-whole = Уся гра
look-tests = Пройдено перевірок пам’яті: { $passed } з { $tests }.
look-tests-named = Пройдено перевірок пам’яті ({ $name }): { $passed } з { $tests }.
look-tests-about = Для зірок кожна помилка пам’яті — це непройдена перевірка. Пара з підказкою та остання пара не є перевірками.
look-chart-turns = Очікувана кількість ходів: що менше, то краще. Товсті червоні відрізки — помилки, а решта — удача.
look-chart-chance = Шанс на перемогу. Товсті червоні відрізки — помилки.
look-chart-pairs = Знайдені пари. Крапки позначають помилки.

## How to win

win-about = Кожна відкрита картка допомагає і супернику. Коли обоє добре пам’ятають, перемагає той, хто в потрібну мить покаже менше.
win-count = Полічи сховані пари
win-count-how = Пара схована, доки ніхто не бачив жодної її картки. Перед кожним ходом від пар, що лишилися, відніми картки, які знаєш.
win-count-example = Лишилося 7 пар, і ти знаєш 3 картки, тож сховано 4 пари. Це парне число.
win-take = Бери кожну пару, яку знаєш
win-take-why = Це важливіше за інші правила, навіть посеред ходу.
win-even = Парне? Одна нова картка, потім знайома
win-even-why = Друга нова картка допомогла б супернику більше, ніж тобі. На першому ході знайомих карток немає, тож відкрий дві нові.
win-odd = Непарне? Дві нові картки
win-odd-why = Грай як усі.
win-one = Лише одна? Пасуй, якщо не відстаєш
win-one-why = Хто зараз відкриє нову картку, найімовірніше віддасть усю решту. Якщо ви обоє пасуєте, гра закінчується з цим рахунком. Тож коли відстаєш, ризикуй.
win-card-new = нова
win-card-seen = відома
win-card-pair = пара
win-proof = Що це дає
win-proof-figures = Проти ідеального робота на полі 4 × 4 той, хто нічого не забуває і лише бере пари, набирає 38 очок за 100 ігор. З усіма чотирма правилами — 50, і на більше ніхто не може розраховувати.
win-proof-method = Перемога — одне очко, нічия — половина. Числа взято зі 100 000 змодельованих ігор, у яких пара давала ще один хід. Якщо забуваєш картки, спершу потренуй пам’ять.
win-play = Грати з ідеальним роботом

## New game

new-faces = Що на картках
theme-numbers = Числа
theme-letters = Літери
theme-animals = Тварини
theme-food = Їжа
theme-vehicles = Транспорт
theme-sea = Море
theme-shapes = Фігури
theme-toys = Іграшки
theme-garden = Сад
new-aloud = Називати картки вголос
new-aloud-off = Ні
new-aloud-on = Так
new-purpose = Для чого
new-size = Скільки
new-size-all = { $rows } × { $columns }, усі: { $pairs }
new-rules = Правила
new-sight = Картки
new-hidden = Закриті
new-preview = Спершу перегляд
new-open = Завжди відкриті
new-after-match = Після пари
new-go-again = Ще один хід
new-next-player = Наступний гравець
new-delay = Різні картки видно
new-moment = Одну мить
new-four-seconds = 4 секунди
new-until-asked = Доки не піду далі
new-backs = Щоб називати картку
new-plain = Без номерів
new-numbered = З номерами
new-left = Відкладені ігри
new-left-game = { $rows } × { $columns }: { $score }
new-left-list = { $title }, { $rows } × { $columns }: { $score }
new-resume = Продовжити
new-delete = Видалити
new-download = Завантажити цю гру
new-open-save = Відкрити збережену гру
seats = Гравці
seats-learner = Хто вчиться
seats-other-learner = Щоб обрати когось іншого, торкнися малюнка вгорі сторінки.
seats-add-person = + Людина
seats-add-bot = + Робот
seats-player = Гравець { $number }
seats-name = Ім’я гравця { $number }
seats-remove = Прибрати гравця { $number }
seats-colour = Колір гравця { $number }
seats-help = Допомога
seats-help-for = Допомога для гравця { $number }
seats-help-about = З допомогою друга картка пари гойдається, якщо її вже відкривали. Це рахується як підказка.
seats-someone-new = Хтось новий
seats-even-bot = Робот: твого рівня
seats-recall-bot = Робот: на вибір
seats-level-bot = Робот: { $level }
seats-recall = Пам’ять { $recall }

## People

people = Хто грає?
people-edit = Змінити
people-edit-named = Змінити: { $name }
people-add = Додати людину
people-games-stay = Уже зіграні ігри лишаються твоїми.
people-back = Назад до гри
people-everyone = Усі
people-looks = Ім’я та малюнок
people-picture = Малюнок
people-delete = Видалити цю людину
people-start = Почати грати
people-play-as = Грати як { $name }

## Study

meet-count = Нова пара { $number } з { $all }
meet-heard = Нова пара { $number } з { $all }: { $front } — це { $back }.
meet-hear-again = Послухати ще раз
meet-hear = Послухати звук
meet-next = Далі
meet-back = Назад
meet-skip = Пропустити
meet-skip-why = Я їх уже знаю
study-correction = Ці дві — пара
study-day-done = На сьогодні все!
study-more = Є ще що робити
study-all-right = Усе правильно!
study-round-done = Раунд закінчено
study-round-stopped = Раунд зупинено
study-known = { $pairs } вивчено
study-learning = { $pairs } у навчанні
study-new = { $pairs ->
    [one] { $pairs } нова
    [few] { $pairs } нові
    [many] { $pairs } нових
   *[other] { $pairs } нових
  }
study-missed = З помилкою
study-keep-going = Вчитися далі
study-next-round = Наступний раунд
words-game = Гра
words-about = Пару вивчено, коли ти знаходиш її, не побачивши щойно перед тим. Якщо довго не повторювати, вона забувається.
words-hardest = Найважчі
words-missed = помилка в { $missed } з { own-rounds-gen }
words-learning = У навчанні ({ $pairs })
words-known = Вивчені ({ $pairs })
words-new = Нові ({ $pairs })
words-cut = Це лише початок списку ({ $count }).
words-new-a-day = Нових пар на день

## Voices

silence-no-language = Щоб чути слова, обери мову кожного боку списку.
silence-no-voice = Мова «{ $language }» не озвучується: на цьому пристрої немає голосу для неї.
silence-neither = Тут немає голосів для мов «{ $language }» і «{ $other }», тож слова не звучать.
silence-online = Мова «{ $language }» не озвучується: для неї тут є лише голос з інтернету.
silence-failed = Мова «{ $language }» не озвучується: її голос не спрацював.
voice-use = Увімкнути…
voice-online = Ці слова читає голос з інтернету.
voice-stop = Вимкнути його
by-ear = Грати на слух
by-ear-off = Ні
by-ear-fronts = Слухати лице
by-ear-backs = Слухати зворот
by-ear-about = На цих картках немає слів, доки їх не знайдено або доки навчання не виправить помилку. Картка, яку не можна почути, зберігає слова.

## Lists

shelf = Твої списки
shelf-new = Новий список
shelf-paste = Набери або встав список, по одній парі в рядку
shelf-example =
    собака - dog
    кіт - cat
shelf-file = Обрати файл
shelf-pictures = Обрати малюнки
shelf-empty = Почати порожній список
shelf-drop = Або перетягни їх на цю сторінку: Excel, Word, CSV, Anki, Quizlet, Markdown, малюнки чи звуки. Вони читаються на твоєму пристрої й нікуди не надсилаються.
shelf-add = Додати
shelf-make = Створити список
shelf-languages = { $front } – { $back }
shelf-done = на сьогодні готово
shelf-left = на сьогодні: { $pairs }
shelf-guest = Отриманий
shelf-part = { $title } ({ own-pairs })
edit-guest = Цей список прийшов із посиланням або завданням. Якщо його змінити, з’явиться твоя власна копія.
edit-play = Грати з ними
edit-delete = Видалити цей список
edit-title = Дай йому назву
edit-no-language = Не обрано
edit-fronts-in = Мова лицьового боку
edit-backs-in = Мова звороту
edit-match = Пара до кожного малюнка
edit-same-picture = Той самий малюнок
edit-file-name = Назва його файлу
edit-case = Слова, що різняться лише великими літерами
edit-case-same = Однакові
edit-case-different = Різні
edit-find = Знайти слово
edit-add = Додати до цього списку
edit-paste = Набери або встав ще пари
edit-add-file = Додати файл
edit-add-pictures = Додати малюнки
edit-drop = Файл, перетягнутий сюди, додається до цього списку, а малюнок чи звук, перетягнутий на бік картки, стає на нього. Звуки на зразок кіт.mp3 самі знаходять свої слова.
rows = Пари
rows-shared = Пара { $number } теж має один із цих боків, тож ця буде лише в навчанні.
rows-incomplete = Для гри їй потрібні лице і зворот.
rows-more = Показати більше (ще { $count })
rows-add = Додати пару
rows-none-found = У жодній парі немає цього слова.
rows-note-for = Примітка до пари { $number }
rows-note = Примітка пари { $number }
rows-note-example = Вимова або приклад
rows-sounds = Звуки пари { $number }
rows-remove = Прибрати пару { $number }
rows-words = Слова, якщо хочеш
rows-front = Лице
rows-back = Зворот
rows-face = { $side ->
    [front] Лице
   *[back] Зворот
  } пари { $number }
rows-add-picture = Додати малюнок
own-side = { $side ->
    [front] лице
   *[back] зворот
  } пари { $number }
rows-picture-for = Малюнок: { own-side }
rows-remove-picture = Прибрати малюнок { $name }
rows-remove-picture-from = Прибрати малюнок { $name }: { own-side }
rows-play-sound = Відтворити звук: { own-side }
rows-remove-sound = Прибрати звук: { own-side }
rows-speak = { rows-face }: говори
rows-wait = { rows-face }: чекаємо на мікрофон
rows-record = Записати
rows-stop = Стоп
rows-listen = Послухати
rows-sound-file = Звуковий файл
read-file = З файлу { $file } прочитано { own-pairs-acc }.
read-text = З тексту прочитано { own-pairs-acc }.
read-shared-face = У рядку { $line } є бік, який є і в рядку { $earlier }.
read-close = Закрити ці зауваження
read-sheet = Аркуш
read-more = Ще { $notes ->
    [one] { $notes } зауваження
    [few] { $notes } зауваження
    [many] { $notes } зауважень
   *[other] { $notes } зауважень
  }
read-another-way = Прочитати інакше
read-first-row = Перший рядок — це
read-guess = Вгадати
read-header = Заголовок
read-pair = Пара
read-columns = Стовпці
read-separator = Роздільник
read-separator-example = = або tab
read-encoding = Кодування
read-guess-again = Вгадати знову

## Handing out

out = Роздати: { $title }
out-no-pair = У цьому списку ще немає жодної пари. Парі потрібні лице і зворот.
out-opens-as = Відкривається як
out-pairs = Пар у грі
out-language = Мова сторінки
out-own-language = Мова кожного учня
out-game-about = Картки лежать закриті. Видно, хто грав, але не видно, хто які слова знає.
out-nothing-new = Без нових пар на день учень, який ще не має цього списку, не отримає жодного завдання.
out-study-about = Учні знайомляться зі словами, а тоді складають пари. Слово вивчене, коли його знайдено іншого дня, тож дай їм щонайменше два дні.
out-preview = Переглянути як учень
out-any-device = Для будь-якого пристрою, зокрема iPad.
out-platform = На шкільній платформі
out-platform-game = Додай .zip як діяльність SCORM у Moodle, Canvas чи подібну платформу. Вона сама покаже, хто зіграв усі пари.
out-platform-study = Додай .zip як діяльність SCORM у Moodle, Canvas чи подібну платформу. Вона сама покаже, хто зіграв усі пари і скільки хто знає.
out-scorm = Завантажити пакунок SCORM
out-link = Посиланням або QR-кодом
out-link-how = Учні натискають «Здати» й надсилають тобі файл.
out-link-make = Створити посилання
out-link-not-here = Звідси не вийде.
out-link-no-address = Ця сторінка не має вебадреси, тож посилання більше ні в кого не відкриється. Той, хто веде сайт школи, може розмістити її там.
out-link-field = Посилання, щоб вставити в повідомлення
out-code = Посилання як QR-код
out-code-large = Показати великий код
out-code-too-long = Це посилання задовге для QR-коду.
out-file = Файлом
out-file-for = Лише для комп’ютерів.
out-file-how = Може не працювати на iPad, телефоні чи в попередньому перегляді платформи. Учні натискають «Здати» й надсилають тобі файл.
out-file-download = Завантажити копію сторінки
out-paper = На папері
out-paper-for = Для парти.
out-paper-how = Картки для вирізання, за бажанням із сорочкою.
out-paper-print = Друкувати картки
paper = Картки для вирізання
paper-backs = Сорочка
paper-blank = Порожня
paper-pattern = З візерунком
paper-both-sides = Друкуй з обох боків, перегортаючи по довгому краю. Завдяки візерунку слова не просвічують.
paper-parts = Цей список друкується частинами
paper-part = Пари від { $first } до { $last }
paper-cut = Задовгий текст, обрізаний знаком … ({ $cards ->
    [one] { $cards } картка
    [few] { $cards } картки
    [many] { $cards } карток
   *[other] { $cards } карток
  }): { $names }.
paper-shared = Бік, який є і в іншій парі, тож правильних відповідей кілька ({ own-pairs }): { $names }.
paper-sounds = Звук, від якого на папері лишається тільки назва ({ own-pairs }): { $names }.

## The pupil's view

hand-in = Здати
pupil-not-you = Це не ти?
pupil-best = Рекорд: { $score }
pupil-not-now = Не зараз
task-sent = Учитель має твої результати.
task-tomorrow = Зіграй завтра: ще { own-new-pairs }.
task-again = Зіграй знову: ще { own-new-pairs }.
task-file-ready = Файл готовий. Передай його вчителеві.
task-hand-in = Тепер натисни «Здати».
task-study-hand-in = Склади сьогоднішні пари й натисни «Здати».
task-game-hand-in = Знайди всі пари й натисни «Здати».
task-study = Складай пари, доки не зробиш усе на сьогодні.
task-game = Знайди всі пари.
preview = Перегляд
preview-about = Так це бачить учень. Тут нічого не зберігається.
preview-end = Закінчити перегляд

## Progress

progress-none = Ігор ще немає. Закінчи одну, і тут з’являться твої рекорди.
progress-recall = Пам’ять: { $recall } зі 100
progress-words = Слова
progress-words-of = Мої слова: { $title }
progress-study = Вчити: { $title }
progress-history = Твоя історія
progress-history-about = Один файл із твоїми іграми, для іншого пристрою або для програми.
progress-download = Завантажити мою історію
progress-added = Додані ігри
progress-remove = Прибрати
progress-remove-thing = Прибрати: { $thing }
progress-class = Для класу
progress-class-about = Перетягни на цю сторінку файли, які здали учні, або .zip із ними, щоб отримати звіт класу.
progress-open-histories = Відкрити історії
progress-another-class = Почати інший клас
progress-open = Відкрити
progress-open-report = Відкрити: { $title }
hardest = Найважчі пари
hardest-table = Найважчі пари
hardest-pair = Пара
hardest-missed = Помилки
hardest-confused = Плутають із

## A class's report

report-being-read = Хвилинку: читаємо ігри.
report-add-files = Додати ще файли
report-add-to-own = Додати ці ігри до моїх
report-delete = Видалити цей звіт
report-drop = Перетягни сюди файли учнів або .zip із ними.
report-files = Файли
report-read-in-full = Повністю прочитано { $files ->
    [one] { $files } файл
    [few] { $files } файли
    [many] { $files } файлів
   *[other] { $files } файлів
  }
report-undo-drop = Забрати ці файли
receipt-left-out = Пропущено: { $why }.
receipt-no-round = У ньому немає жодного раунду.
receipt-nothing-new = Нічого нового: у звіті вже є { own-rounds } ({ $names }).
receipt-added = Додано { own-rounds } ({ $names }).
receipt-had-more = У звіті вже було ще { $count }.
receipt-bots = роботи
receipt-renamed = В іншому файлі ця людина має ім’я { $name }. Якщо їх двоє, вони грали як одна людина на спільному пристрої.
receipt-also-from = Ті самі раунди здає також { $name }.
receipt-row-left-out = Рядок цієї людини в цьому звіті пропущено.
receipt-other-class = Попередні файли цієї людини є у звіті «{ $title }».
report-who = Хто грав
report-list = Список
report-all-cards = Усі картки
report-days = Дні
report-this-week = Цей тиждень
report-last-week = Минулий тиждень
report-two-weeks = Минулий і цей тиждень
report-all-days = Усі дні
report-other-days = Інші дні
report-from = З
report-to = До
report-summary = { $of_list ->
    [yes] { $title }
   *[no] Усі картки
  }{ $span ->
    [between] , з { $since } до { $until }
    [since] , з { $since }
    [until] , до { $until }
   *[all] {""}
  }: результати є в { $played } з { $pupils ->
    [one] { $pupils } учня
    [few] { $pupils } учнів
    [many] { $pupils } учнів
   *[other] { $pupils } учнів
  }.
report-known-about = Нове слово вивчене, коли учень знайде його іншого дня, або одразу, якщо пропустить знайомство з ним. Без повторення за кілька тижнів воно забувається.
report-games-about = Ці раунди — ігри із закритими картками, а вони не показують, які слова учень знає.
report-off-the-shelf = Цього списку немає в розділі «Картки». Тож тут пари, з якими хтось грав, окремо в старому й новому написанні.
report-other-rounds = Їхні раунди — з інших днів.
report-show-last-week = Показати минулий тиждень
report-show-all = Показати всі дні
report-nothing = Нічого не здано:
report-nothing-these-days = Нічого не здано за ці дні:
report-only-given-up = Лише покинуті раунди:
report-pupils = Учні
report-last-played = Остання гра
report-rounds = Раунди
report-given-up = Покинуто
report-known = Вивчено
report-met = Побачено
report-known-of-met = Вивчено з побаченого
report-plus-given-up = +{ $rounds } покинуто
report-never = ніколи
report-same-name = Однакове ім’я у двох файлах — це
report-one-pupil = Одна людина
report-two-pupils = Двоє людей
report-rows = Об’єднати два рядки, перейменувати або пропустити
report-rows-about = Учень, який грав на двох пристроях, має два рядки.
report-choose-row = Обери рядок
report-this-row = Цей рядок
report-call-it = Нове ім’я
report-same-as = Це та сама людина, що й
report-join = Об’єднати
report-leave-out = Пропустити цей рядок
report-is-left-out = Рядок { $name } пропущено.
report-is-joined = Рядки { $name } і { $other } об’єднано.
report-is-joined-elsewhere = Рядок { $name } об’єднано з іншим.
report-undo = Скасувати: { $what }
grid = Хто що знає: { $title }
grid-table = Учні та пари, таблиця { $number }
grid-cut = Показано лише { $shown } з { own-pairs-gen }. У файлі CSV є всі.
grid-cell = { $name }: { $state }
grid-known = вивчена
grid-learning = у навчанні
grid-missed = минулого разу з помилкою
grid-new = ще не було
