### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### Modern Standard Arabic, with the digits 0 to 9, which the cards and the board have too.
### Glossary: card بطاقة, pair زوج, flip كشف, turn دور, mate البطاقة المطابقة, face وجه, hint تلميح, pass تمرير, slip هفوة, par المعيار,
### recall الذاكرة, round جولة, study دراسة, known محفوظ, hand in تسليم, history السجل, pupil تلميذ.
### A verb has a gender, so a player is addressed with "let's" or a verbal noun.

## The language

language-name = العربية
language-direction = rtl
format-decimal = .
format-thousands = ,
format-percent = {"\u200E"}{ $number }%
format-date = YYYY/MM/DD
format-comma = {"، "}
format-semicolon = {"؛ "}
format-sentence-gap = {" "}
format-and = { $others } و{ $last }

## Counts

own-pairs = { $pairs ->
    [zero] { $pairs } زوج
    [one] زوج واحد
    [two] زوجان
    [few] { $pairs } أزواج
    [many] { $pairs } زوجًا
   *[other] { $pairs } زوج
  }
own-turns-gen = { $turns ->
    [zero] { $turns } دور
    [one] دور واحد
    [two] دورين
    [few] { $turns } أدوار
    [many] { $turns } دورًا
   *[other] { $turns } دور
  }
own-pairs-gen = { $pairs ->
    [zero] { $pairs } زوج
    [one] زوج واحد
    [two] زوجين
    [few] { $pairs } أزواج
    [many] { $pairs } زوجًا
   *[other] { $pairs } زوج
  }
own-turns = { $turns ->
    [zero] { $turns } دور
    [one] دور واحد
    [two] دوران
    [few] { $turns } أدوار
    [many] { $turns } دورًا
   *[other] { $turns } دور
  }
own-cost = { $cost ->
    [0] أقل من 0.01 دور
    [zero] { $cost } دور
    [one] دور واحد
    [two] دوران
    [few] { $cost } أدوار
    [many] { $cost } دورًا
   *[other] { $cost } دور
  }
own-hints = { $hints ->
    [zero] { $hints } تلميح
    [one] تلميح واحد
    [two] تلميحان
    [few] { $hints } تلميحات
    [many] { $hints } تلميحًا
   *[other] { $hints } تلميح
  }
own-luck = { $luck ->
    [0] أقل من 0.01 دور
    [zero] { $luck } دور
    [one] دور واحد
    [two] دوران
    [few] { $luck } أدوار
    [many] { $luck } دورًا
   *[other] { $luck } دور
  }
own-seconds = { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوانٍ
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
  }
own-minutes = { $minutes ->
    [zero] { $minutes } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
  }
own-rounds-gen = { $rounds ->
    [zero] { $rounds } جولة
    [one] جولة واحدة
    [two] جولتين
    [few] { $rounds } جولات
    [many] { $rounds } جولة
   *[other] { $rounds } جولة
  }
own-days-gen = { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
  }
own-games = { $games ->
    [zero] { $games } لعبة
    [one] لعبة واحدة
    [two] لعبتان
    [few] { $games } ألعاب
    [many] { $games } لعبة
   *[other] { $games } لعبة
  }

## Names that a game gives

name-player = اللاعب
name-player-numbered = اللاعب { $number }
name-bot = الروبوت ({ $level })
name-bot-numbered = الروبوت { $number } ({ $level })
name-guest = { $owner } ({ $guest })
level-random = عشوائي
level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-perfect = مثالي
level-even = مكافئ

## Faces and places

face-quoted = «{ $face }»
face-heard = صوت
face-picture = صورة { $name }
face-sound = صوت { $name }
place-number = الرقم { $number }
place-short = ({ $first }، { $second })
place-column-first = العمود { $column }، الصف { $row }
place-row-first = الصف { $row }، العمود { $column }

## The board

board-size = في اللوحة { $columns ->
    [zero] { $columns } عمود
    [one] عمود واحد
    [two] عمودان
    [few] { $columns } أعمدة
    [many] { $columns } عمودًا
   *[other] { $columns } عمود
  } و{ $rows ->
    [zero] { $rows } صف
    [one] صف واحد
    [two] صفان
    [few] { $rows } صفوف
    [many] { $rows } صفًا
   *[other] { $rows } صف
  }.
# Any number fits.
board-all-down = كل البطاقات مقلوبة، وعددها { $cards }.
board-other-row-down = الصف الآخر مقلوب.
board-other-rows-down = الصفوف الأخرى مقلوبة.
board-row = الصف { $row }: { $shown ->
    [none] كلها مقلوبة
    [some] { $cards }؛ والباقي مقلوب
   *[all] { $cards }
  }.
board-column = العمود { $column }: { $shown ->
    [none] كلها مقلوبة
    [some] { $cards }؛ والباقي مقلوب
   *[all] { $cards }
  }.
board-in-column = في العمود { $column } { $card }
board-in-row = في الصف { $row } { $card }
card-front = الوجه الأمامي { $face }
card-back = الوجه الخلفي { $face }
card-turned = { $face }، كُشفت للتو
card-matched = { $face }، تمت مطابقتها
left-pairs = المتبقي: { own-pairs }.
left-all-pairs = المتبقي: { own-pairs }، ولم يُعثر على أي زوج بعد.
left-whole-row = الصف { $row }: كله.
left-in-column = الصف { $row }: العمود { $column }.
left-in-columns = الصف { $row }: الأعمدة { $columns }.

## The state of play

status-alone = { $stage ->
    [over] انتهت اللعبة بعد { own-turns-gen }
    [you] الدور { $turn } | دورك
   *[other] الدور { $turn } | دور { $name }
  } | عُثر على { $found } من { own-pairs-gen }
status-several = { $stage ->
    [over] انتهت اللعبة بعد { own-turns-gen }
   *[other] الدور { $turn } | دور { $name }
  } | { $scores }
status-score = { $name }: { $score }
turn-yours = حان دورك.
turn-of = حان دور { $name }.
in-hand = البطاقة الأولى مكشوفة: { $face } في { $place }.
score-alone = عُثر على { $found } من { own-pairs-gen } في { own-turns-gen }.
score-several = النتيجة بعد { own-turns-gen }: { $scores }.

## A flip

own-flip = { $you ->
    [yes] { $open ->
      [yes] اختيارك
     *[no] بطاقتك
    }
   *[no] { $open ->
      [yes] اختيار
     *[no] بطاقة
    } { $name }
  }: { $face } في { $place }
flip-first = { own-flip }.
flip-miss = { own-flip }، ولا تطابق { $other }{ $then ->
    [over] ، وانتهت اللعبة
    [next] ، والآن دور { $next }
   *[nothing] {""}
  }.
flip-match = { own-flip }، { $alike ->
    [yes] وهذا زوج
   *[no] وهي تطابق { $other }
  }{ $then ->
    [over] ، وانتهت اللعبة
    [next] ، والآن دور { $next }
    [again] ، والآن دور { $next } من جديد
   *[nothing] {""}
  }!
flip-pass = تمرير من { $name }، لأن المتابعة تفيد الطرف الآخر أكثر.
flip-pass-to-end = تمرير من { $name } لإنهاء اللعبة، لأن المتابعة أخطر.
correction = البطاقة { $face } تطابق { $other }، في { $place }.
event-conceal = تُقلب البطاقتان من جديد.
event-put-back = تُقلب البطاقة في { $place } من جديد.
event-end-preview = تُقلب البطاقات.
event-your-time = انتهى وقتك.
event-time = انتهى وقت { $name }.
event-you-resign = تم انسحابك.
event-resign = تم انسحاب { $name }.
event-your-hint = تلميح لك.
event-hint = تلميح بطلب من { $name }.
countdown = المتبقي بلا تقدم { own-turns }: لنجد زوجًا أو نكشف بطاقة جديدة، وإلا انتهت اللعبة.

## The result

result-unfinished = لم تنتهِ.
result-cleared = عُثر على كل الأزواج: { own-pairs } في { own-turns-gen }.
result-found = عُثر على { $found } من { own-pairs-gen } في { own-turns-gen }.
result-scores = النتيجة: { $scores }
result-you-resigned = تم انسحابك.
result-resigned = تم انسحاب { $name }.
result-several-resigned = تم انسحاب { $names }.
result-stalled = توقفت اللعبة: { own-turns } على التوالي بلا زوج وبلا بطاقة جديدة.
cheer-cleared = عمل رائع!
cheer-stalled = محاولة جيدة!
cheer-several = لعبة جميلة! شكرًا على اللعب.
result-winner = الفوز من نصيب { $name }!
result-draw = تعادل بين { $names }.
par-open = المعيار { own-turns }: دور لكل زوج.
par-you-beat = نتيجتك أفضل من المعيار: حتى الذاكرة المثالية تحتاج إلى { own-turns-gen } في المتوسط.
par-beaten = هذا أفضل من المعيار: حتى الذاكرة المثالية تحتاج إلى { own-turns-gen } في المتوسط.
par = المعيار: حتى الذاكرة المثالية تحتاج إلى { own-turns-gen } في المتوسط.

## Answers

hint-game-over = انتهت اللعبة.
hint-not-now = الآن دور { $name }. يمكنك السؤال من جديد في دورك.
hint = تلميح{ $for_another ->
    [yes] {" "}إلى { $name }
   *[no] {""}
  }: لنجرّب { $place }؛ { $reason ->
    [any] كل البطاقات سواء؛ ويمكنك السؤال من جديد عن مطابقتها
    [mate] إنها تطابق بطاقتك الأولى
    [seen-pair] ظهرت بطاقتا هذا الزوج من قبل
    [seen-mate] ظهرت هناك البطاقة المطابقة لبطاقتك الأولى
    [show-no-more] إنها بطاقة ظهرت من قبل، والجديدة تفيد الطرف الآخر
    [pass] الأفضل التمرير ببطاقتين ظهرتا من قبل، لأن المتابعة تفيد الطرف الآخر
    [pass-to-end] الأفضل التمرير ببطاقتين ظهرتا من قبل، لتنتهي اللعبة بهذه النتيجة
   *[unseen] إنها لم تظهر بعد
  }.
odds-pair = أمام أفضل لعب، يعطي الزوج فرصة فوز { $chance }.
odds-unseen = أمام أفضل لعب، تعطي البطاقة الجديدة فرصة فوز { $chance }.
odds-seen = أمام أفضل لعب، تعطي البطاقة المعروفة فرصة فوز { $chance }.
no-pass = التمرير هو كشف بطاقتين معروفتين غير متطابقتين، ولا توجدان بعد.
rules-open = لنختر بطاقتين متطابقتين. لكل زوج نقطة{ $then ->
    [again] {" "}ودور إضافي
    [next] ، ثم ينتقل الدور
   *[nothing] {""}
  }.
rules-hidden = لنكشف بطاقتين. إن تطابقتا بقيتا مكشوفتين{ $then ->
    [again] {" "}مع دور إضافي
    [next] {" "}وانتقل الدور
   *[nothing] {""}
  }؛ وإلا قُلبتا من جديد.
refusal-column = هذا خارج اللوحة: الأعمدة من 1 إلى { $columns }.
refusal-row = هذا خارج اللوحة: الصفوف من 1 إلى { $rows }.
refusal-same-card = هذه البطاقة نفسها مرتين، { $place }: لنختر بطاقتين مختلفتين.
refusal-matched = البطاقة في { $place } تمت مطابقتها: لنختر غيرها.
refusal-game-over = هذا غير ممكن: انتهت اللعبة.
refusal-miss-showing = هذا غير ممكن: هناك بطاقتان مختلفتان مكشوفتان، ويجب قلبهما أولًا.

## The review of a game

step-first = { $you ->
    [yes] بطاقتك الأولى
   *[no] البطاقة الأولى عند { $name }
  }: { $face }.
own-whose = { $you ->
    [yes] بطاقتك
   *[no] بطاقة { $name }
  }
step-match = { own-whose }: { $face }، وهذا زوج!
step-miss = { own-whose }: { $face }، ولا تطابق { $other }.
own-seen-on = { $seen_on ->
    [0] في البداية
   *[other] في الدور { $seen_on }
  }
slip-missed-mate = الدور { $turn }: ظهرت { $you ->
    [yes] أمامك
   *[no] أمام { $name }
  } { $alike ->
    [yes] البطاقة الأخرى { $face }
   *[no] البطاقة { $face }
  } { own-seen-on }، ومكانها { $place }.
own-for-whom = { $you ->
    [yes] بإمكانك
   *[no] بإمكان { $name }
  }
slip-missed-pair = الدور { $turn }: كان { own-for-whom } أخذ زوج معروف، في { $place } وفي { $other_place }.
slip-seen-card = الدور { $turn }: { own-whose } في { $place } ظهرت { own-seen-on }، وكان الأفضل كشف بطاقة جديدة.
slip-showed-too-much = الدور { $turn }: { own-whose } في { $place } جديدة، وكانت بطاقة معروفة ستكشف أقل.
slip-missed-pass = الدور { $turn }: { own-whose } في { $place }، وكان التمرير ببطاقتين معروفتين أفضل.
slip-cost = كلفة ذلك { own-cost }.
slip-hardly = لم تتغير فرصة الفوز تقريبًا.
slip-chance = انخفضت فرصة الفوز من { $from } إلى { $to }.
luck-bad = كلفة سوء الحظ { own-cost }.
luck-good = ما وفّره حسن الحظ { own-cost }.
luck-bad-chance = خفض سوء الحظ فرصة { $name } من { $from } إلى { $to }.
luck-good-chance = رفع حسن الحظ فرصة { $name } من { $from } إلى { $to }.
review-nothing = لم تُكشف أي بطاقة، فلا شيء للمراجعة.
review-hints = { $you ->
    [yes] استُخدم في أدوارك
   *[no] استُخدم في أدوار { $name }
  } { own-hints }. البطاقات المكشوفة بتلميح لا تُحتسب.
review-more = ومثلها { $count } أيضًا.
review-with-help = بلا أخطاء، مع المساعدة.
review-no-mistakes = بلا أخطاء: كل بطاقة كانت أفضل اختيار ممكن.
review-nobody-missed = لم يَضِع أي زوج ظهر من قبل.
review-memory-and-luck = { $memory ->
    [helped] لم يَضِع أي دور
    [perfect] كانت الذاكرة مثالية
   *[slips] كلفة هفوات الذاكرة { own-cost }
  }، { $fortune ->
    [bad] وكلفة سوء الحظ { own-luck }
    [good] وما وفّره حسن الحظ { own-luck }
   *[even] ولم يكن للحظ أثر
  }.
review-sum = المعيار { $par ->
    [zero] { $par } دور
    [one] دور واحد
    [two] دوران
    [few] { $par } أدوار
    [many] { $par } دورًا
   *[other] { $par } دور
  }، فالمجموع { own-turns }{ $finished ->
    [yes] {""}
   *[no] ، والمتوقع بعدها { own-cost }
  }.
review-best-cards = كان اختيار { $name } هو الأفضل في { $best } من { $flips ->
    [zero] { $flips } محاولة
    [one] محاولة واحدة
    [two] محاولتين
    [few] { $flips } محاولات
    [many] { $flips } محاولة
   *[other] { $flips } محاولة
  }.
review-even-luck = كان الحظ متساويًا تقريبًا.
review-luck-with = كان الحظ مع { $name }.
review-mates = { $you ->
    [yes] حفظت ذاكرتك
   *[no] حفظت ذاكرة { $name }
  } { $found } من { $shown ->
    [zero] { $shown } بطاقة مطابقة ظهرت
    [one] بطاقة مطابقة واحدة ظهرت
    [two] بطاقتين مطابقتين ظهرتا
    [few] { $shown } بطاقات مطابقة ظهرت
    [many] { $shown } بطاقة مطابقة ظهرت
   *[other] { $shown } بطاقة مطابقة ظهرت
  } من قبل.
chart-lost = الأدوار الضائعة، دورًا بعد دور:
chart-chance = فرصة فوز { $name }، دورًا بعد دور:
chart-turn = الدور

## After a round

time-seconds = { own-seconds }
time-minutes = { own-minutes }
time-both = { own-minutes } و{ own-seconds }
kind-hidden = { $rows } × { $columns }
kind-preview = { $rows } × { $columns } مع نظرة أولى
kind-open = { $rows } × { $columns } مكشوفة
round-took = الوقت: { $time }.
best-first = أول رقم قياسي لك في لوحة { $board }: { own-turns }.
best-turns = رقم قياسي جديد في لوحة { $board }: { own-turns }، وكان { $turns_before }!
best-time = رقم قياسي جديد في لوحة { $board }: { $time }، والسابق { $before }!
best-both = رقم قياسي جديد في لوحة { $board }: { own-turns }، وكان { $turns_before }؛ { $time }، والسابق { $before }!
tally-none-cleared = بعد { own-rounds-gen }: لم تكتمل أي لوحة بعد.
tally-average = بعد { own-rounds-gen }: { own-turns } في المتوسط.
tally-average-of = بعد { own-rounds-gen }: { own-turns } في المتوسط، في { $boards ->
    [zero] { $boards } لوحة مكتملة
    [one] لوحة مكتملة واحدة
    [two] لوحتين مكتملتين
    [few] { $boards } لوحات مكتملة
    [many] { $boards } لوحة مكتملة
   *[other] { $boards } لوحة مكتملة
  }.
tally-results = بعد { own-rounds-gen }: { $results }.
tally-wins = { $name } { $wins ->
    [zero] { $wins } فوز
    [one] فوز واحد
    [two] فوزان
    [few] { $wins } مرات فوز
    [many] { $wins } فوزًا
   *[other] { $wins } فوز
  }
tally-draws = { $draws ->
    [zero] { $draws } تعادل
    [one] تعادل واحد
    [two] تعادلان
    [few] { $draws } تعادلات
    [many] { $draws } تعادلًا
   *[other] { $draws } تعادل
  }
deal-even = بحسب ألعابك الأخيرة، ذاكرة الروبوت المكافئ { $recall }.
deal-even-unknown = لا توجد ألعاب لك بعد، فذاكرة الروبوت المكافئ 50.
deal-sample = في اللعبة { $dealt } من { own-pairs-gen } في القائمة.

## Study

standing = المجموع { own-pairs }. الجديد: { $new }، قيد التعلم: { $learning }، المحفوظ: { $known }.
standing-short = المحفوظ { $known } من { $pairs }
reason-missed = حدث خطأ في { own-pairs-gen }، والإعادة قريبة.
reason-fresh = يكتمل حفظ { own-pairs-gen } بالإجابة الصحيحة في يوم آخر.
reason-untested = سيُعاد السؤال عن { own-pairs-gen }، بسبب تلميح أو لعدم بقاء خيار آخر.
reason-faded = بدأ نسيان { own-pairs-gen }، فحان وقت التدريب.
reason-only-pair = تحتاج القائمة إلى زوج ثانٍ ليكون هناك سؤال.
stage-new = جديد
stage-missed = فيه خطأ آخر مرة
stage-untested = بقي أخيرًا، أو بتلميح
stage-fresh = ينتظر يومًا آخر
stage-faded = بدأ يُنسى
stage-known = محفوظ
today-short-done = اليوم: تم
today-short = اليوم: بقي { $pairs }
today = المتبقي اليوم { own-pairs } ({ $kinds }).
today-missed = بخطأ: { $pairs }
today-due = للتكرار: { $pairs }
today-new = جديد: { $pairs }
today-done = انتهى عمل اليوم.
come-back-tomorrow = نلتقي غدًا مع { own-pairs-gen }.
come-back = نلتقي بعد { own-days-gen } مع { own-pairs-gen }.
no-new-pairs = عدد الأزواج الجديدة في اليوم مضبوط على 0.
pair = { $front } = { $back }
recap-missed = الأخطاء: { $list }.
recap-left = انتهت الجولة دون العثور على { own-pairs-gen }.
recap-nothing = لا أخطاء.

## Statistics

player-latest = { own-games }، والأخيرة في { $date }؛ على مدى { own-days-gen } على التوالي.
player-none-since = لا ألعاب بعد لعبة { $date }.
player-none-finished = لم تكتمل أي لعبة بعد.
player-given-up = غير محسوب بسبب الانسحاب: { own-games }.
player-against = أمام { $name }: فوز { $won }، تعادل { $drawn }، خسارة { $lost }.
player-best = الأفضل في لوحة { $board }: { own-turns }.
player-best-timed = الأفضل في لوحة { $board }: { own-turns }، { $time }.
player-knows = المحفوظ { $known } من { own-pairs-gen } مما عُرض.
player-knows-of-list = المحفوظ { $known } من { $listed } في القائمة، والمعروض { own-pairs }.
player-recall = الذاكرة: { $last } من 100.
player-recall-went = تغيرت الذاكرة من { $first } إلى { $last }، من 100.
player-recall-chart = الذاكرة مع الوقت، من 100: { $first } { $chart } { $last }
stats-no-games-yet = لا ألعاب بعد.
stats-no-games = لا ألعاب.
stats-games = المجموع { own-games }.
stats-games-given-up = المجموع { own-games }، عدا { $given_up } بانسحاب.
stats-scope = { $of_list ->
    [yes] { $title }، { own-pairs }
   *[no] كل البطاقات
  }{ $span ->
    [between] ، من { $since } إلى { $until }
    [since] ، منذ { $since }
    [until] ، حتى { $until }
   *[all] {""}
  }.
stats-nothing-from = لا شيء من { $names }.
stats-nothing-in-these-days = لا شيء في هذه الأيام من { $names }.
stats-joined = الاسم { $name } يُعد هنا شخصًا واحدًا بحسب الاسم فقط، في الملفات { $files }.
stats-hardest = أصعب الأزواج
stats-pair = { $front } = { $back }: الأخطاء { $missed } من { $played }
stats-pair-confused = { $front } = { $back }: الأخطاء { $missed } من { $played }، ويلتبس مع { $other }
table-name = الاسم
table-games = ألعاب
table-known = محفوظ
table-known-of-met = حفظ/عرض
table-last = آخرها
table-date = MM/DD
table-never = أبدًا
history-damaged = تم تخطي السطر { $line } لأنه تالف.
history-newer = تم تخطي السطر { $line } لأن إصدارًا أحدث كتبه.
history-too-long = تم تخطي السطر { $line } لأنه طويل جدًا.
history-more = تم أيضًا تخطي { $lines ->
    [zero] { $lines } سطر
    [one] سطر واحد
    [two] سطرين
    [few] { $lines } أسطر
    [many] { $lines } سطرًا
   *[other] { $lines } سطر
  }.

## Why a game cannot start or a save cannot be opened

error-detail = إحدى القيم غير صحيحة
error-empty-board = تحتاج اللوحة إلى صف وعمود وبطاقتين على الأقل
error-large-board = { $rows } × { $columns } كبيرة جدًا: تتسع اللوحة لـ256 بطاقة على الأكثر، مثل 16 × 16
error-odd-board = { $rows } × { $columns } عدد فردي من البطاقات: يجب أن يكون عدد الصفوف أو الأعمدة زوجيًا
error-players = عدد اللاعبين من 1 إلى 8، لا { $players }
error-stall-limit = حد الأدوار بلا تقدم 2 على الأقل، لا { $limit }
# Any number fits.
error-name-count = عدد الأسماء { $names } وعدد اللاعبين { $players }
error-empty-name = أحد الأسماء فارغ: تُكتب الأسماء هكذا Nour,Sami,bot:hard
error-shared-name = الاسم { $name } مكرر: يلزم اسم خاص لكل لاعب
error-face-count = الوجوه تكفي لعمل { own-pairs-gen }، واللوحة تحتاج إلى { $needed }
error-face-length = أحد الوجوه فارغ، أو يزيد عدد حروفه على { $most }
error-shared-face = لزوجين الوجه نفسه، «{ $face }»
error-short-list = في القائمة { own-pairs }، ولوحة { $rows } × { $columns } تحتاج إلى { $needed }
error-few-animals = الحيوانات تكفي لعمل { own-pairs-gen }، لا { $needed }: يمكن اختيار لوحة أصغر، أو الحروف
error-few-pictures = صور { $theme } تكفي لعمل { own-pairs-gen }، لا { $needed }: يمكن اختيار لوحة أصغر، أو الحروف
error-long-review = اللعبة أطول من أن تُراجع: مرات الكشف فيها { $flips }، والحد { $limit }
history-unfinished = اللعبة لم تنتهِ
history-too-large = اللعبة أطول مما يتسع له السجل
history-none = هذا ليس سجل ألعاب
history-unreadable = تعذرت قراءة السجل
save-empty = الملف فارغ
save-too-large = الملف كبير جدًا: الحد 64 ميبيبايت
save-newer = حفظه إصدار أحدث، بالصيغة { $version }: يلزم التحديث ثم فتحه من جديد
save-damaged = ليس لعبة محفوظة، أو هو تالف
setting-unknown = لا يوجد إعداد باسم «{ $name }»
setting-value = لا يمكن أن تكون قيمة { $name } هي «{ $value }»
setting-swaps = أقصى قيمة للإعداد swaps هي { $most }
setting-delay = المطلوب من 0 إلى 3600 ثانية، مثل 1.5
setting-challenge = إنه ناقص أو تالف
setting-round = الإعداد from-round يحتاج إلى قيمة seed لتلك الجولة
setting-not-alone = الدراسة لشخص واحد في كل مرة: يلزم اسم واحد
setting-no-list = لا توجد قائمة تؤخذ منها البطاقات

## How a word list was read

own-separator = { $separator ->
    [nothing] لا شيء
    [tab] علامات الجدولة
    [comma] الفواصل
    [semicolon] الفواصل المنقوطة
    [space] المسافات
    [dash] الشرطات
    [arrow] الأسهم
    [spaces] المسافات المتتالية
    [script] تغيّر الأبجدية
    [bold] نهاية الخط العريض
    [pronunciation] رموز النطق
    [brackets] آخر قوسين
    [hyphen] أول شرطة
    [lines] نهايات الأسطر
   *[mark] «{ $mark }»
  }
reading = قُرئ على أنه { $kind ->
    [workbook] جدول بيانات
    [csv] ملف CSV
    [markdown] جداول Markdown
    [anki] تصدير من Anki
    [quizlet] تصدير من Quizlet
    [html] جداول HTML
    [document] مستند
    [anki-package] حزمة Anki
    [json] ملف JSON
   *[typed] قائمة مكتوبة
  }{ $has_sheet ->
    [yes] ، الورقة «{ $sheet }»
   *[no] {""}
  }{ $has_encoding ->
    [yes] ، بترميز { $encoding }
   *[no] {""}
  }{ $has_separator ->
    [yes] ، والفصل عند { own-separator }
   *[no] {""}
  }، { $one_column ->
    [yes] العمود { $front }
   *[no] العمودان { $front } و{ $back }
  }.
quoted-pair = «{ $front }» / «{ $back }»
quoted = «{ $text }»
notice-guessed-encoding = ليس عليه علامة UTF-8، فقُرئ بترميز { $encoding }.
notice-other-encoding = بترميز { $encoding } سيكون «{ $text }».
notice-damaged-letters = السطر { $line }: حرف تالف يظهر هكذا �.
notice-could-be-one-column = قد يكون أيضًا عمودًا واحدًا من الكلمات.
notice-other-separator = يمكن أيضًا فصل الأسطر عند { own-separator }.
notice-one-column = قُرئ عمودًا واحدًا، فبطاقتا كل زوج متماثلتان.
notice-padding = حُذفت العلامة «{ $mark }» من أطراف الأسطر.
notice-other-sheet = تم تخطي الورقة «{ $sheet }».
notice-note-column = السطر { $line }: أُخذ العمود { $column } («{ $text }») ملاحظةً، هنا وفيما يلي.
notice-other-column = السطر { $line }: تم تخطي العمود { $column } («{ $text }»)، هنا وفيما يلي.
notice-header = السطر { $line }: تم تخطي رأس الجدول { $row }.
notice-maybe-header = السطر { $line }: أُخذ «{ $text }» زوجًا، وقد يكون عنوانًا.
notice-title = السطر { $line }: تم تخطي العنوان «{ $text }».
notice-comment = السطر { $line }: تم تخطي «{ $text }» لأنه تعليق.
notice-incomplete = السطر { $line }: تم تخطي «{ $text }» لأن أحد وجهيه ناقص.
notice-too-long = السطر { $line }: تم تخطي «{ $text }» لأن عدد حروفه يزيد على { $most }.
notice-joined = السطر { $line }: ضُم «{ $text }» إلى الوجه الذي قبله.
notice-other-mark = السطر { $line }: فُصل «{ $text }» عند علامة تختلف عن الباقي.
notice-stray-quote = السطر { $line }: علامة اقتباس غير مغلقة بقيت نصًا.
notice-shared-face = السطر { $line }: حُذف { $row } لأن له وجهًا مثل السطر { $earlier }.
notice-spare-separator = السطر { $line }: قُرئ «{ $text }»، ويمكن فصله في مكان آخر.
notice-markup = السطر { $line }: بقيت رموز HTML في «{ $text }». لإزالتها يُكتب {"\u2066"}#html:true{"\u2069"} في السطر الأول.
notice-hidden-row = السطر { $line }: تم تخطي صف مخفي.
notice-hidden-rows = السطر { $line }: تم تخطي أول الصفوف المخفية، وعددها { $count }.
notice-hidden-column = تم تخطي العمود المخفي { $column }.
# Any number fits.
notice-media = عدد الصور والأصوات المتروكة: { $count }.
notice-more = ومثلها { $count } أيضًا.
flaw-raised = السطر { $line }: النص المرفوع أو المخفوض في «{ $text }» كُتب بين قوسين.
flaw-struck = السطر { $line }: بقي النص المشطوب في «{ $text }».
flaw-mathematics = السطر { $line }: المعادلة في «{ $text }» غير منسقة.
flaw-number-format = السطر { $line }: قد يبدو «{ $text }» مختلفًا في جدول البيانات.
flaw-symbol = السطر { $line }: تُرك رمز أو صورة من «{ $text }».
flaw-no-value = السطر { $line }: تم تخطي «{ $text }»، وهي صيغة بلا قيمة محفوظة. الحل فتح الملف في برنامج جداول وحفظه.
flaw-formula-error = السطر { $line }: تم تخطي الخطأ «{ $text }».
flaw-occlusion = السطر { $line }: تم تخطي ملاحظة تخفي أجزاء من صورة.
remedy-split = فصل الأسطر
remedy-use = استخدام
remedy-keep = إبقاء
remedy-skip = تخطي
remedy-keep-both = إبقاء الاثنين
remedy-other = القراءة هكذا

## Why a file gives no list

list-too-large = الملف كبير جدًا: الحد 16 ميبيبايت
list-too-much = الملف كبير جدًا بعد فك ضغطه: الحل نسخ الصفوف المطلوبة إلى ملف جديد
list-unreadable = تعذرت قراءته
list-damaged-workbook = إنه جدول بيانات تالف: الحل فتحه في برنامج جداول وحفظه من جديد
list-damaged-document = إنه مستند تالف: الحل فتحه في معالج نصوص وحفظه من جديد
list-damaged-package = إنه حزمة Anki تالفة: الحل تصديرها من Anki من جديد
list-encrypted = إنه مشفر: الحل فتحه في برنامجه وحفظه بلا كلمة مرور
list-database = إنه قاعدة بيانات: إن كانت من Anki فالحل هناك: ملف، تصدير، ثم حزمة أو ملاحظات بنص عادي
list-none = ليس نصًا ولا جدولًا فيه قائمة: الحل نسخ القائمة إلى جدول وحفظه بصيغة «CSV UTF-8»
list-bad-text = السطر { $line }: ليس بترميز { $encoding } صحيح: الحل حفظه بصيغة «CSV UTF-8»
list-bad-json = السطر { $line }: ليس JSON صحيحًا: ربما هناك فاصلة أو علامة اقتباس أو قوس ناقص أو زائد
list-no-such-sheet = ليس فيه هذه الورقة، بل { $sheets } فقط
list-no-pairs = ليس فيه أزواج: يحتاج كل صف إلى خلية أو خليتين، مثل dog,كلب
file-pdf = إنه ملف PDF: الحل تحديد القائمة فيه ونسخها ولصقها في ملف نصي
file-old-document = إنه مستند بصيغة قديمة: الحل فتحه في معالج نصوص وحفظه بصيغة docx أو odt
file-rare-workbook = إنه جدول بصيغة نادرة: الحل فتحه في برنامج جداول وحفظه بصيغة xlsx أو ods
file-iwork = إنه من Pages أو Numbers أو Keynote: الحل هناك: ملف، تصدير إلى، ثم Word أو Excel
file-presentation = إنه عرض تقديمي: الحل نسخ القائمة من الشرائح ولصقها في ملف نصي
file-book = إنه كتاب إلكتروني: الحل نسخ القائمة منه ولصقها في ملف نصي
file-web-page = إنه صفحة ويب بلا جدول: الحل فتحها ونسخ القائمة ولصقها في ملف نصي
file-kvtml = إنه قائمة KVTML: الحل فتحها في Parley أو KWordQuiz وتصديرها بصيغة CSV
file-xml = إنه ملف XML: الحل فتحه في البرنامج الذي أنشأه وتصدير القائمة بصيغة CSV
file-h5p = إنه نشاط H5P: الحل فتحه في محرره ونسخ الكلمات إلى جدول
file-google = إنه اختصار إلى Google Drive: الحل فتحه، ثم: ملف، تنزيل، ثم Word أو Excel
file-picture = إنه صورة: إن كانت فيها قائمة فالحل كتابة الكلمات في ملف نصي
file-sound = إنه صوت لا قائمة: الحل كتابة كلماته في ملف نصي
file-video = إنه فيديو لا قائمة: الحل كتابة كلماته في ملف نصي
file-archive = إنه ملف مضغوط: الحل فك ضغطه واختيار القائمة التي فيه
file-program = إنه برنامج لا قائمة: المطلوب الملف الذي فيه الكلمات
file-utf32 = إنه نص بترميز UTF-32: الحل فتحه في محرر وحفظه بترميز UTF-8
file-game = إنه لعبة محفوظة أو سجل أو نسخة احتياطية من هذه اللعبة: المطلوب قائمة الكلمات
zip-damaged = تعذر فك ضغطه
zip-encrypted = يحتاج إلى كلمة مرور
zip-too-large = إنه كبير جدًا بعد فك ضغطه
option-columns = المطلوب رقما عمودين بدءًا من 1، مثل 1,3
option-separator = المطلوب النص الذي بين الوجهين، مثل = أو tab أو none؛ وعلامة الاقتباس لا تصلح
option-encoding = المطلوب اسم مثل utf-8 أو windows-1256 أو iso-8859-6 أو macintosh أو shift_jis
option-language = المطلوب رمز لغة، مثل en أو ar

## The themes' pictures

picture-1f436 = كلب
picture-1f438 = ضفدع
picture-1f437 = خنزير
picture-1f41f = سمكة
picture-1f98b = فراشة
picture-1f418 = فيل
picture-1f980 = سلطعون
picture-1f427 = بطريق
picture-1f981 = أسد
picture-1f422 = سلحفاة
picture-1f41d = نحلة
picture-1f419 = أخطبوط
picture-1f989 = بومة
picture-1f40c = حلزون
picture-1f992 = زرافة
picture-1f433 = حوت
picture-1f41e = دعسوقة
picture-1f993 = حمار وحشي
picture-1f40d = ثعبان
picture-1f413 = ديك
picture-1f430 = أرنب
picture-1f42b = جمل
picture-1f987 = خفاش
picture-1f404 = بقرة
picture-1f412 = قرد
picture-1f986 = بطة
picture-1f40a = تمساح
picture-1f994 = قنفذ
picture-1f98a = ثعلب
picture-1f43c = باندا
picture-1f99a = طاووس
picture-1f411 = خروف
picture-1f40e = حصان
picture-1f998 = كنغر
picture-1f99c = ببغاء
picture-1f41b = يرقة
picture-1f431 = قطة
picture-1f988 = قرش
picture-1f9a2 = بجعة
picture-1f401 = فأر
picture-1f98c = غزال
picture-1f41c = نملة
picture-1f428 = كوالا
picture-1f98f = وحيد القرن
picture-1f990 = روبيان
picture-1f995 = ديناصور
picture-1f42f = نمر
picture-1f985 = نسر
picture-1f410 = ماعز
picture-1f984 = حصان بقرن
picture-1f34e = تفاحة
picture-1f34c = موزة
picture-1f347 = عنب
picture-1f353 = فراولة
picture-1f349 = بطيخ
picture-1f352 = كرز
picture-1f34d = أناناس
picture-1f34b = ليمونة
picture-1f95d = كيوي
picture-1f955 = جزرة
picture-1f33d = ذرة
picture-1f966 = بروكلي
picture-1f346 = باذنجان
picture-1f951 = أفوكادو
picture-1f9c0 = جبن
picture-1f968 = بريتزل
picture-1f950 = كرواسون
picture-1f35e = خبز
picture-1f355 = بيتزا
picture-1f354 = برغر
picture-1f35f = بطاطس مقلية
picture-1f32d = نقانق
picture-1f35d = معكرونة
picture-1f373 = بيضة مقلية
picture-1f37f = فشار
picture-1f366 = مثلجات
picture-1f369 = دونات
picture-1f36a = بسكويت
picture-1f382 = كعكة
picture-1f36d = مصاصة
picture-1f36b = شوكولاتة
picture-1f95b = حليب
picture-1f697 = سيارة
picture-1f68c = حافلة
picture-1f692 = سيارة إطفاء
picture-1f691 = سيارة إسعاف
picture-1f693 = سيارة شرطة
picture-1f695 = سيارة أجرة
picture-1f69c = جرار
picture-1f69a = شاحنة
picture-1f6b2 = دراجة
picture-1f6f4 = سكوتر
picture-1f6f5 = دراجة نارية
picture-1f682 = قطار
picture-1f681 = مروحية
picture-1f680 = صاروخ
picture-26f5 = قارب شراعي
picture-1f6a2 = سفينة
picture-1f6f8 = طبق طائر
picture-1f6a0 = تلفريك
picture-1f991 = حبار
picture-1f99e = كركند
picture-1f421 = سمكة منتفخة
picture-1f420 = سمكة استوائية
picture-1f42c = دلفين
picture-1f41a = صدفة
picture-1f30a = موجة
picture-2693 = مرساة
picture-1f334 = نخلة
picture-1f9dc = حورية البحر
picture-1f534 = دائرة
picture-1f7e6 = مربع
picture-1f53a = مثلث
picture-2b50 = نجمة
picture-1f536 = معيّن
picture-1f49a = قلب
picture-1f319 = هلال
picture-2795 = زائد
picture-274c = علامة ضرب
picture-2b55 = حلقة
picture-1f4a7 = قطرة
picture-26a1 = برق
picture-1f300 = دوامة
picture-2753 = علامة استفهام
picture-27b0 = عقدة
picture-1f4a0 = زهرة
picture-1f532 = إطار
picture-1f3b5 = نغمة
picture-1f9f8 = دبدوب
picture-1f388 = بالون
picture-1fa81 = طائرة ورقية
picture-1fa80 = يويو
picture-1f9e9 = قطعة أحجية
picture-1f3b2 = نرد
picture-26bd = كرة قدم
picture-1f3c0 = كرة سلة
picture-1f941 = طبل
picture-1f3ba = بوق
picture-1f3b8 = غيتار
picture-1f3a8 = ألوان
picture-1f381 = هدية
picture-1f6f9 = لوح تزلج
picture-1f3a0 = حصان دوّار
picture-1f3d3 = تنس الطاولة
picture-1f451 = تاج
picture-1f3af = لوحة سهام
picture-1f33b = دوار الشمس
picture-1f337 = توليب
picture-1f339 = وردة
picture-1f338 = زهر الكرز
picture-1f333 = شجرة
picture-1f335 = صبار
picture-1f340 = برسيم
picture-1f341 = ورقة شجر
picture-1f344 = فطر
picture-1f330 = كستناء
picture-1f308 = قوس قزح
picture-1f31e = شمس
picture-1f3e1 = بيت
