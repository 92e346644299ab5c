### Model-translated from en.ftl, which has the notes. No native speaker has checked it.
### The glossary is in the library's file of the same name.

own-stars = { $stars ->
    [zero] { $stars } نجمة
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
    [many] { $stars } نجمة
   *[other] { $stars } نجمة
  }
own-sounds = { $sounds ->
    [zero] { $sounds } صوت
    [one] صوت واحد
    [two] صوتين
    [few] { $sounds } أصوات
    [many] { $sounds } صوتًا
   *[other] { $sounds } صوت
  }
own-pictures = { $pictures ->
    [zero] { $pictures } صورة
    [one] صورة واحدة
    [two] صورتين
    [few] { $pictures } صور
    [many] { $pictures } صورة
   *[other] { $pictures } صورة
  }
own-games-gen = { $games ->
    [zero] { $games } لعبة
    [one] لعبة واحدة
    [two] لعبتين
    [few] { $games } ألعاب
    [many] { $games } لعبة
   *[other] { $games } لعبة
  }
own-new-pairs = { $pairs ->
    [zero] { $pairs } زوج جديد
    [one] زوج جديد واحد
    [two] زوجان جديدان
    [few] { $pairs } أزواج جديدة
    [many] { $pairs } زوجًا جديدًا
   *[other] { $pairs } زوج جديد
  }

## When the game cannot run

no-scripts-title = هذه اللعبة لا تعمل هنا
no-scripts-why = إنها معروضة في معاينة، أو في متصفح أُوقف فيه JavaScript.
no-scripts-computer = على الحاسوب، يكفي تنزيل هذا الملف وفتحه من مجلد التنزيلات.
no-scripts-phone = على iPad أو الهاتف، قد لا يعمل ملف كهذا أبدًا. يمكنك طلب رابط للعبة من المعلم، أو طلب وضعها في موقع المدرسة حزمةَ SCORM.
start-failed = تعذر تشغيل اللعبة. إنها تحتاج إلى Chrome 115 أو Firefox 121 أو Safari 16.4، وإلى هذا الملف كاملًا.
crashed = حدث خطأ. لعبتك محفوظة: تكفي إعادة تحميل الصفحة للمتابعة.

## Labels that several screens have

brand = الذاكرة
count-pairs = { own-pairs }
count-turns = { own-turns }
count-hints = { own-hints }
count-stars = { own-stars }
count-wins = { $wins ->
    [zero] { $wins } فوز
    [one] فوز واحد
    [two] فوزان
    [few] { $wins } مرات فوز
    [many] { $wins } فوزًا
   *[other] { $wins } فوز
  }
part-of = { $part } من { $all }
size = { $rows } × { $columns }
and-more = { $count } غير ذلك
close = إغلاق
cancel = إلغاء
undo = تراجع
start = لنبدأ
print = طباعة
you = أنت
name = الاسم
your-name = اسمك
your-name-optional = اسمك (اختياري)
no-name-yet = بلا اسم بعد
title = العنوان
colour = اللون
not-saved = لم يُحفظ
all-lists = كل القوائم
the-list = القائمة
the-result = النتيجة
study = دراسة
a-game = لعبة
study-them = لندرسها
see-my-words = كلماتي
hand-them-out = توزيعها
download-csv = تنزيل بصيغة CSV
download-backup = تنزيل نسخة احتياطية
how-to-win = كيف نفوز
daily-deal = لعبة اليوم
games-being-read = لحظة: تجري قراءة ألعابك.
note-heard = ملاحظة: { $note }
untitled-list = قائمة بلا عنوان
untitled-report = تقرير الفصل
untitled-report-numbered = تقرير الفصل { $number }
untitled-pictures = صور
untitled-sounds = أصوات
untitled-cards = بطاقاتي
untitled-text = نص ملصق
untitled-copy = { $title } (نسختي)
unnamed-file = بلا اسم
colour-name = { $colour ->
    [orange] البرتقالي
    [teal] الفيروزي
    [pink] الوردي
    [blue] الأزرق
    [green] الأخضر
    [purple] البنفسجي
    [brown] البني
    [red] الأحمر
    [yellow] الأصفر
   *[indigo] النيلي
  }
avatar-name = { $avatar ->
    [sunglasses] نظارة شمسية
    [cowboy] قبعة راعي البقر
    [party] حفلة
    [glasses] نظارة
    [halo] هالة
    [stars] عيون لامعة
    [yum] لذيذ
    [wizard] ساحر
    [fairy] جنية
    [ghost] شبح
    [alien] كائن فضائي
    [rocket] صاروخ
    [rainbow] قوس قزح
    [sunflower] دوار الشمس
    [ball] كرة
   *[smile] ابتسامة
  }

## Around every screen

tab-play = اللعب
tab-new-game = لعبة جديدة
tab-cards = البطاقات
tab-progress = التقدم
who-playing = اللعب باسم:
who-unknown = من؟
who-change = التبديل إلى { $name }
language = اللغة
language-of-browser = لغة المتصفح
language-note = الترجمات كتبها نموذج ذكاء اصطناعي، ولم يراجعها أحد من أهل اللغة.
try-again = إعادة المحاولة
reading-files = تجري قراءة { $files ->
    [zero] { $files } ملف
    [one] ملف واحد
    [two] ملفين
    [few] { $files } ملفات
    [many] { $files } ملفًا
   *[other] { $files } ملف
  }…
show-as-text = عرضه نصًا
download-the-file = تنزيل الملف
close-message = إغلاق هذه الرسالة
ask-give-up = انسحاب من هذه اللعبة؟
ask-give-up-named = يا { $name }، انسحاب من هذه اللعبة؟
ask-give-up-study = الأزواج التي لُعبت تبقى محسوبة.
ask-give-up-yes = نعم، أنسحب
ask-give-up-no = أتابع اللعب
ask-erase = محو نهائي: { $thing }؟
ask-erase-all = محو كل العناصر ({ $count }) نهائيًا؟
ask-erase-why = لا يمكن التراجع عن هذا.
ask-erase-yes = نعم، محو
ask-erase-no = إبقاء
ask-voice = استخدام أصوات عبر الإنترنت؟
ask-voice-why = الصوت «{ $voice }» ليس على هذا الجهاز. يرسل متصفحك كل كلمة ينطقها عبر الإنترنت إلى صانع الصوت. ويسري هذا على كل قائمة ليس لها صوت هنا، إلى حين إيقافه من صفحة إحدى القوائم.
ask-voice-yes = نعم، إرسال الكلمات
ask-voice-no = البقاء بلا صوت
ask-class = هل هذا فصل آخر؟
ask-class-why = لا أحد من هؤلاء التلاميذ في «{ $title }» بعد.
ask-class-new = بدء تقرير جديد
ask-class-add = إضافتهم إليه
ask-scan = لنمسح هذا بالكاميرا
ask-who-hands-in = باسم من التسليم؟
ask-challenge = إرسال تحدٍّ
ask-copy-text = النص
ask-copy-how = يمكنك نسخ هذا النص وحفظه أو إرساله. ولصقه في «البطاقات» يفتحه من جديد.
ask-copy-yes = نسخ

## What the page says of what was just done

bad-link = هذا الرابط لا يعمل: { $why }. وهذه لعبة أخرى.
link-needs-list = هذا الرابط يحتاج إلى قائمة، وليست لديك بطاقات بعد: يمكن إضافتها في «البطاقات».
damaged-link = هذا الرابط لا يعمل: بطاقاته ناقصة أو تالفة أو كثيرة جدًا. يمكنك طلبه من جديد. وهذه لعبة أخرى.
list-has-no-pair = ليس في تلك القائمة زوج بعد. يحتاج الزوج إلى وجه أمامي ووجه خلفي.
cannot-start = تعذر بدء تلك اللعبة: { $why }.
list-gone = قائمة تلك اللعبة محذوفة أو فارغة، وهذه لعبة أخرى.
no-review = لا مراجعة: { $why }.
files-left-out = تم ترك { $names }: { $why }.
bad-save = الملف { $file }: { $why }.
bad-list = تعذر استخدام { $file }: { $why }.
bad-text = تعذر استخدام النص: { $why }.
unknown-lines = الملف { $file } ليس سجلًا ولا نسخة احتياطية. إن حفظه محرر نصوص فالمطلوب الملف كما نُزّل.
one-picture-a-face = للوجه صورة واحدة. أُضيف الباقي إلى القائمة.
sounds-placed = تمت إضافة { own-sounds } إلى كلمات هذه القائمة.
sounds-placed-new = تمت إضافة { own-sounds }. هذه الأسماء لم تكن في القائمة، فصارت أزواجًا جديدة في آخرها: { $names }.
microphone-not-offered = هذا المتصفح لا يتيح الميكروفون هنا. يمكن فتح الصفحة من ملف أو من عنوان https، أو اختيار ملف صوتي.
microphone-refused = لم يُسمح بالميكروفون. يمكن السماح به من إعدادات المتصفح لهذه الصفحة، أو اختيار ملف صوتي.
microphone-missing = لم يُعثر على ميكروفون، أو يستخدمه برنامج آخر.
microphone-silent = لم يُسمع شيء. لنفحص الميكروفون ونحاول من جديد.
prompt-left-out = تم ترك «{ $text }»، لأنه بجانب عدة صور.
own-media = { $media ->
    [pictures] { own-pictures }
    [sounds] { own-sounds }
   *[both] { own-pictures } و{ own-sounds }
  }
media-left-out = تم ترك { own-media }: غير موجود في الملف، أو من نوع لا يعرفه هذا المتصفح، أو أكثر مما تتسع له الصفحة.
no-cards-in-page = الملف { $file } نسخة من هذه الصفحة بلا بطاقات.
newer-backup = هذه النسخة الاحتياطية من إصدار أحدث من الصفحة، وتُفتح فيه.
too-much-for-link = هذه البطاقات أكبر من أن يحملها رابط. البديل تنزيل حزمة SCORM أو نسخة من الصفحة.
too-much-for-handout = هذه البطاقات أكثر مما يتسع له واجب واحد: 2000 صورة و2000 صوت، و35 ميغابايت في المجموع. تلزم قائمة أصغر.
link-copied = نُسخ الرابط. بقي لصقه في رسالة.
drop-undone = لم تُحفظ تلك الملفات. يمكنك إفلاتها من جديد.
nothing-to-hand-in = لنكمل جولة أولًا، وعندها يكون لدينا ما نسلّمه.
shared = نتائجك في التطبيق المختار. بقي التأكد من وصولها إلى المعلم.
not-shared = لم يُسلَّم شيء.
results-saved = بقي إعطاء المعلم الملف «{ $file }». إنه في التنزيلات.
only-backups = لهذه الصفحة بطاقاتها. ولا تقبل من الملفات إلا نسخة احتياطية.
not-kept = هذه اللعبة أطول من أن تُحفظ.
joined = تمت إضافة { own-games-gen }.
joined-people = تمت إضافة { own-games-gen }، باسم { $names }.
nothing-to-join = كل تلك الألعاب كانت هنا من قبل.
finished-before = هذه اللعبة اكتملت من قبل، وتُحسب مرة واحدة.
game-waits = هذه لعبة أخرى. لمتابعة اللعبة المشتركة يلزم الرجوع إلى من بدأها.
game-waits-named = هذه لعبة أخرى. لمتابعة اللعبة المشتركة يلزم الرجوع إلى { $name }.
restored = تمت استعادة { $people ->
    [zero] { $people } شخص
    [one] شخص واحد
    [two] شخصين
    [few] { $people } أشخاص
    [many] { $people } شخصًا
   *[other] { $people } شخص
  } و{ $lists ->
    [zero] { $lists } قائمة
    [one] قائمة واحدة
    [two] قائمتين
    [few] { $lists } قوائم
    [many] { $lists } قائمة
   *[other] { $lists } قائمة
  } و{ own-games-gen }.
restored-reports = في «التقدم» منها { $reports ->
    [zero] { $reports } تقرير فصل
    [one] تقرير فصل واحد
    [two] تقريرا فصل
    [few] { $reports } تقارير فصول
    [many] { $reports } تقرير فصل
   *[other] { $reports } تقرير فصل
  }.
restored-deleted = والمزيد في «المحذوفات»، أسفل «البطاقات».
restored-damaged = النسخة الاحتياطية تالفة أو ناقصة، وتعذرت قراءة { $parts ->
    [zero] { $parts } جزء
    [one] جزء واحد
    [two] جزأين
    [few] { $parts } أجزاء
    [many] { $parts } جزءًا
   *[other] { $parts } جزء
  }.
copied = التعديل الآن في نسختك، «{ $title }».
lost-changes = كان تخزين هذا المتصفح ممنوعًا أو ممتلئًا، فضاع بعض تعديلاتك الأخيرة.
unread-storage = لا تستطيع هذه الصفحة قراءة بعض المخزن هنا، وقد بقي كما هو.
in-a-frame = إن لم يُحفظ ملف فالموقع المحيط بهذه الصفحة يمنع التنزيل. الحل فتح الصفحة في علامة تبويب مستقلة.
warning-unstored = لم يُحفظ: تخزين هذا المتصفح ممنوع أو ممتلئ. يمكنك متابعة اللعب، لكن يلزم تنزيل نسخة احتياطية قبل إغلاق الصفحة.
warning-partly-read = لم يستجب تخزين هذا المتصفح، فقد تنقص قوائم وألعاب هنا وفي التنزيلات. الحل إعادة تحميل الصفحة.
warning-unsent = لم يستلم موقع المدرسة نتائجك. إنها محفوظة على هذا الجهاز: يمكنك إعادة المحاولة أو الضغط على «تسليم».
warning-missing-media = تعذر حفظ { own-media } من «{ $title }». يمكن إضافة الملفات نفسها من جديد، أو إزالة تلك الأزواج.

## Reasons

why-too-large = كبير جدًا
why-no-file = ليس ملفًا يمكن قراءته. إن كان مجلدًا فالمطلوب إفلات ملفاته
why-picture = هذا المتصفح لا يقرأ مثل هذه الصورة
why-heic = هذا المتصفح لا يقرأ صور HEIC. الحل تصديرها بصيغة JPEG
why-video = البطاقة لا تعرض فيديو
why-sound = تالف، أو من نوع لا يشغّله هذا المتصفح
why-long-sound = أطول مما تتسع له البطاقة: 45 ثانية، أو 2 ميغابايت بصيغة MP3
why-zip = ملف zip تالف، أو داخل ملف آخر. الحل تنزيله من جديد، أو فك ضغطه وإفلات ملفاته
why-locked = يحتاج إلى كلمة مرور. الحل فك ضغط ملف zip وإفلات ملفاته
why-too-many-files = في ملف zip ملفات كثيرة جدًا، فلم يُقرأ هذا ولا ما بعده
why-crashed = تالف أو كبير جدًا: الحل فتحه في برنامجه وحفظه من جديد
why-no-reader = هذه النسخة من الصفحة ناقصة: الحل إعادة تحميلها أو تنزيلها من جديد
why-handout = هذه هي اللعبة نفسها، بلا نتائج. النتائج تأتي من زر «تسليم» فيها
why-backup = هذه نسخة احتياطية لجهاز كامل. النتائج تأتي من زر «تسليم»
why-empty = إنه فارغ
why-no-results = ليس فيه نتائج، أو هو تالف

## Deleted things

thing-person = { $name }، مع الألعاب
thing-unnamed-person = شخص بلا اسم، مع الألعاب
thing-list = القائمة «{ $title }»
thing-empty-pair = زوج فارغ
thing-pair = الزوج «{ $pair }» من «{ $title }»
thing-picture = الصورة «{ $name }» من «{ $title }»
thing-sound = الصوت «{ $name }» من «{ $title }»
thing-round = لعبة { $rows } × { $columns } غير مكتملة
thing-report = التقرير «{ $title }»
thing-join = { own-games } من { $names }
thing-gone = شيء لم يعد موجودًا
deleted = تم الحذف: { $thing }.
removed = تمت الإزالة: { $thing }.
brought-back = تمت الاستعادة: { $thing }.
bin = المحذوفات
bin-counted = المحذوفات ({ $count })
bin-empty = لا شيء هنا. ما يُحذف ينتظر هنا إلى حين محوه.
bin-about = هذه تنتظر هنا إلى حين محوها.
bin-erase-all = محو الكل نهائيًا
bin-restore = استعادة
bin-restore-thing = استعادة: { $thing }
bin-erase = محو
bin-erase-thing = محو: { $thing }
keep = الحفظ في أمان
keep-about = الأشخاص والقوائم والألعاب تبقى في هذا المتصفح. والنسخة الاحتياطية ملف واحد يجمعها، للحفظ أو للنقل إلى جهاز آخر.
keep-restore = استعادة نسخة احتياطية

## The board

caption-preview = لننظر جيدًا!
caption-find = لنجد الأزواج
caption-second = أين الأخرى؟
caption-match = زوج!
caption-miss = ليس زوجًا
caption-turn = دور { $name }
caption-again = زوج! دور { $name } مجددًا
aside-pair = هذه البطاقة تكوّن زوجًا.
aside-mate = ها هي الأخرى.
aside-unseen = لنجرّب بطاقة لم يرها أحد.
aside-show-no-more = لنكشف بطاقة معروفة، فلا نُظهر شيئًا جديدًا.
aside-pass-to-end = لنمرّر، فتنتهي اللعبة بهذه النتيجة.
aside-pass = لنمرّر: البطاقة الجديدة تكشف الكثير.
aside-found = وجدنا هذا الزوج. لنختر بطاقة أخرى.
aside-same-card = لنختر الآن بطاقة أخرى.
aside-wait = لننتظر { $name }.
aside-passed = تمرير من { $name }.
aside-no-pass = يحتاج التمرير إلى بطاقتين معروفتين غير متطابقتين.
aside-listened = إن كانت هي فلنخترها مرة ثانية.
heard-new-game = لعبة جديدة.
heard-keys = في اللوحة، تنقل مفاتيح الأسهم من بطاقة إلى أخرى، ويكشفها مفتاح Enter أو المسافة.
heard-timed-preview = كل البطاقات مكشوفة للحظة.
heard-preview = كل البطاقات مكشوفة للنظر. زر «لنبدأ» يقلبها.
heard-open = كل البطاقات تبقى مكشوفة.
heard-game = لعبة الذاكرة. { $rules }
heard-study = دراسة. { $rules }
the-board = اللوحة
card-label = العمود { $column }، الصف { $row }: { $state ->
    [down] مقلوبة
    [seen] مقلوبة، ظهرت من قبل
   *[up] { $card }
  }{ $numbered ->
    [yes] ، الرقم { $number }
   *[no] {""}
  }
card-seen = ظهرت
a-sound = صوت
hear-it = استماع
wait-title = لحظة
wait-text = تجري قراءة ألعابك.
occasion-practice = تدريب: بلا رقم قياسي
occasion-earlier = لعبة يوم سابق
occasion-rival = تحدي { $name }: { $result }
occasion-challenge = التحدي: { $result }
to-win = فرصة الفوز:
to-win-at-least = فرصة الفوز على الأقل:
to-win-pair = الزوج
to-win-unseen = بطاقة جديدة
to-win-seen = بطاقة معروفة
seat-found = { $found } من { own-pairs-gen }
seat-helped = مع يد العون
unmute = تشغيل الصوت
mute = كتم الصوت
full-screen = ملء الشاشة
leave-full-screen = إنهاء ملء الشاشة
play-ready = لنبدأ
play-go-on = متابعة
play-hint = تلميح
play-pass = تمرير
play-stop = إيقاف
play-give-up = انسحاب
play-stop-practice = إيقاف التدريب
play-challenge = تحدٍّ
review = مراجعة

## The end of a game

end-record = رقم قياسي جديد!
end-your-stars = لك { own-stars }.
end-stars = من نصيب { $name } { own-stars }.
end-to-beat = نتيجة التحدي: { $result }.
end-tie = تعادل!
end-you-beat = الفوز لك على { $name }!
end-you-win = الفوز لك!
end-rival-wins = الفوز من نصيب { $name }!
end-friend-wins = الفوز للطرف الآخر!
end-friend = الطرف الآخر
end-no-result = لا نتيجة
end-hinted = بلا تلميحات قد تصير ثلاثًا.
end-nothing-forgotten = لم يُنسَ شيء!
end-three-stars = يا لها من ذاكرة!
end-two-stars = ذاكرة جيدة!
end-one-star = كلما تذكرنا بطاقات أكثر زادت النجوم.
end-back-to-review = العودة إلى المراجعة
end-again = لنلعب مجددًا
end-bigger = لنجرّب { $rows } × { $columns }
stars-earned = { $earned } من 3 نجوم
stars-about = تمنح اللعبة حتى ثلاث نجوم على تذكّر أماكن البطاقات. وسوء الحظ لا ينقص منها.
challenge-about = للطرف الآخر البطاقات نفسها في الأماكن نفسها، ثم تظهر النتيجتان.
challenge-too-much = هذه البطاقات أكبر من أن يحملها رابط. البديل إرسال نسخة من الصفحة.
challenge-not-hosted = هذه الصفحة ملف على جهازك، فرابطها يُفتح هنا فقط. ولمن في مكان آخر يمكن إرسال نسخة من الصفحة.
challenge-link = الرابط
challenge-copy = نسخ الرابط
challenge-download = تنزيل نسخة

## The review

look-practise = اللعب من هنا
look-next-slip = الهفوة التالية
look-done = تم
look-takes-back = اللعب من هنا يلغي هذا الكشف.
look-before-first = قبل البطاقة الأولى.
look-turn = الدور { $turn }.
look-turn-at = الدور { $turn }، { $place }.
look-better-at = كانت هناك بطاقة أفضل في { $place }.
look-seen = ظهرت من قبل
look-the-slip = الهفوة
look-better = بطاقة أفضل
look-flip = الكشف
look-previous = الكشف السابق
look-next = الكشف التالي
look-turns = مجموع الأدوار المتوقع
look-chance = فرصة فوز { $name }
look-before = قبل
look-slip = هفوة
look-bots-slip = هفوة الروبوت
look-luck = الحظ
look-after = بعد
look-none = لا شيء
look-whole = اللعبة كلها
look-tests = اختبارات الذاكرة الناجحة: { $passed } من { $tests }.
look-tests-named = اختبارات الذاكرة الناجحة عند { $name }: { $passed } من { $tests }.
look-tests-about = في حساب النجوم، كل هفوة ذاكرة اختبار غير ناجح. والزوج بتلميح والزوج الأخير ليسا اختبارين.
look-chart-turns = مجموع الأدوار المتوقع: الأقل أفضل. الأجزاء الحمراء العريضة هفوات، والباقي حظ.
look-chart-chance = فرصة الفوز. الأجزاء الحمراء العريضة هفوات.
look-chart-pairs = الأزواج التي عُثر عليها. النقاط تدل على الهفوات.

## How to win

win-about = كل بطاقة نكشفها تفيد الطرف الآخر أيضًا. وحين تكون ذاكرة الطرفين جيدة، يفوز من يكشف أقل في الوقت المناسب.
win-count = لنعدّ الأزواج المخفية
win-count-how = الزوج مخفي ما دام لم يرَ أحد أيًا من بطاقتيه. قبل كل دور، نطرح البطاقات التي نعرفها من الأزواج المتبقية.
win-count-example = إذا بقيت 7 أزواج وعرفنا 3 بطاقات، فالمخفي 4 أزواج. وهذا عدد زوجي.
win-take = لنأخذ كل زوج نعرفه
win-take-why = هذا قبل القواعد الأخرى، حتى في وسط الدور.
win-even = العدد زوجي؟ بطاقة جديدة، ثم معروفة
win-even-why = البطاقة الجديدة الثانية تفيد الطرف الآخر أكثر مما تفيدنا. في الدور الأول لا توجد بطاقة معروفة، فنكشف جديدتين.
win-odd = العدد فردي؟ بطاقتان جديدتان
win-odd-why = نلعب كما يلعب الجميع.
win-one = واحد فقط؟ نمرّر، إلا إذا كنا متأخرين
win-one-why = من يكشف بطاقة جديدة الآن يخسر الباقي كله غالبًا. وإذا استمر الطرفان في التمرير انتهت اللعبة بهذه النتيجة. فعند التأخر نخاطر.
win-card-new = جديدة
win-card-seen = ظهرت
win-card-pair = زوج
win-proof = ما فائدة ذلك
win-proof-figures = أمام الروبوت المثالي في لوحة 4 × 4، من لا ينسى شيئًا ويكتفي بأخذ الأزواج يجمع 38 نقطة في 100 لعبة. وبالقواعد الأربع يجمع 50، ولا يمكن لأحد أن يتوقع أكثر.
win-proof-method = الفوز نقطة، والتعادل نصف نقطة. هذه الأرقام من محاكاة 100,000 لعبة، كان الزوج فيها يمنح دورًا إضافيًا. وإن كنا ننسى البطاقات فلنتدرب على ذلك أولًا.
win-play = اللعب مع الروبوت المثالي

## New game

new-faces = ما على البطاقات
theme-numbers = أرقام
theme-letters = حروف
theme-animals = حيوانات
theme-food = طعام
theme-vehicles = مركبات
theme-sea = بحر
theme-shapes = أشكال
theme-toys = ألعاب
theme-garden = حديقة
new-aloud = نطق كل بطاقة
new-aloud-off = بلا نطق
new-aloud-on = مع النطق
new-purpose = الغرض
new-size = العدد
new-size-all = { $rows } × { $columns }، الكل: { $pairs }
new-rules = القواعد
new-sight = البطاقات
new-hidden = مقلوبة
new-preview = نظرة أولًا
new-open = مكشوفة دائمًا
new-after-match = بعد الزوج
new-go-again = دور إضافي
new-next-player = اللاعب التالي
new-delay = بقاء الخطأ ظاهرًا
new-moment = لحظة
new-four-seconds = 4 ثوانٍ
new-until-asked = حتى أتابع
new-backs = لطلب البطاقة بالكلام
new-plain = بلا أرقام
new-numbered = بأرقام
new-left = ألعاب لم تكتمل
new-left-game = { $rows } × { $columns }: { $score }
new-left-list = { $title }، { $rows } × { $columns }: { $score }
new-resume = متابعة
new-delete = حذف
new-download = تنزيل هذه اللعبة
new-open-save = فتح لعبة محفوظة
seats = اللاعبون
seats-learner = من يدرس
seats-other-learner = لاختيار شخص آخر، تكفي لمسة على الصورة في أعلى الصفحة.
seats-add-person = + شخص
seats-add-bot = + روبوت
seats-player = اللاعب { $number }
seats-name = اسم اللاعب { $number }
seats-remove = إزالة اللاعب { $number }
seats-colour = لون اللاعب { $number }
seats-help = يد العون
seats-help-for = يد العون للاعب { $number }
seats-help-about = مع يد العون، تهتز البطاقة الأخرى من الزوج إن ظهرت من قبل. ويُحسب ذلك تلميحًا.
seats-someone-new = شخص جديد
seats-even-bot = روبوت: في مستواك
seats-recall-bot = روبوت: ضبط ذاكرته
seats-level-bot = روبوت: { $level }
seats-recall = الذاكرة { $recall }

## People

people = من يلعب؟
people-edit = تعديل
people-edit-named = تعديل { $name }
people-add = إضافة شخص
people-games-stay = ألعابك السابقة تبقى لك.
people-back = العودة إلى اللعبة
people-everyone = الجميع
people-looks = الاسم والصورة
people-picture = الصورة
people-delete = حذف هذا الشخص
people-start = لنبدأ اللعب
people-play-as = اللعب باسم { $name }

## Study

meet-count = الزوج الجديد { $number } من { $all }
meet-heard = الزوج الجديد { $number } من { $all }: { $front } مع { $back }.
meet-hear-again = الاستماع مجددًا
meet-hear = الاستماع إلى الصوت
meet-next = التالي
meet-back = السابق
meet-skip = تخطي
meet-skip-why = أعرفها من قبل
study-correction = هاتان متطابقتان
study-day-done = انتهينا لليوم!
study-more = بقي المزيد
study-all-right = كلها صحيحة!
study-round-done = انتهت الجولة
study-round-stopped = توقفت الجولة
study-known = محفوظ: { $pairs }
study-learning = قيد التعلم: { $pairs }
study-new = جديد: { $pairs }
study-missed = الأخطاء
study-keep-going = لنتابع
study-next-round = الجولة التالية
words-game = اللعبة
words-about = يصير الزوج محفوظًا حين نجده دون أن نكون قد رأيناه للتو. ويُنسى إذا تركناه طويلًا.
words-hardest = الأصعب
words-missed = خطأ في { $missed } من { own-rounds-gen }
words-learning = قيد التعلم ({ $pairs })
words-known = المحفوظ ({ $pairs })
words-new = الجديد ({ $pairs })
words-cut = هذه أول { $count } فقط.
words-new-a-day = الأزواج الجديدة في اليوم

## Voices

silence-no-language = لسماع الكلمات، يلزم تحديد لغة كل وجه في القائمة.
silence-no-voice = لا تُنطق { $language }: ليس لها صوت على هذا الجهاز.
silence-neither = لا تُنطق { $language } ولا { $other }: ليس لهما صوت على هذا الجهاز.
silence-online = لا تُنطق { $language }: ليس لها على هذا الجهاز إلا صوت عبر الإنترنت.
silence-failed = لا تُنطق { $language }: لم يعمل صوتها.
voice-use = استخدامه…
voice-online = ينطق هذه الكلمات صوت عبر الإنترنت.
voice-stop = إيقاف استخدامه
by-ear = اللعب بالسماع
by-ear-off = لا
by-ear-fronts = سماع الوجوه الأمامية
by-ear-backs = سماع الوجوه الخلفية
by-ear-about = لا تُظهر تلك البطاقات كلماتها حتى يُعثر عليها، أو تصحح الدراسة خطأ. والبطاقة التي لا تُسمع تبقى كلماتها.

## Lists

shelf = قوائمك
shelf-new = قائمة جديدة
shelf-paste = كتابة قائمة أو لصقها، زوج في كل سطر
shelf-example =
    كلب - dog
    قطة - cat
shelf-file = اختيار ملف
shelf-pictures = اختيار صور
shelf-empty = بدء قائمة فارغة
shelf-drop = أو إفلاتها في هذه الصفحة: Excel أو Word أو CSV أو Anki أو Quizlet أو Markdown أو صور أو أصوات. تُقرأ على جهازك ولا تُرفع.
shelf-add = إضافتها
shelf-make = إنشاء القائمة
shelf-languages = { $front } – { $back }
shelf-done = تم لليوم
shelf-left = لليوم: { $pairs }
shelf-guest = وصلت إليك
shelf-part = { $title } ({ own-pairs })
edit-guest = جاءت هذه القائمة مع رابط أو واجب. وتعديلها ينشئ نسخة خاصة بك.
edit-play = لنلعب بها
edit-delete = حذف هذه القائمة
edit-title = عنوان للقائمة
edit-no-language = غير محددة
edit-fronts-in = لغة الوجوه الأمامية
edit-backs-in = لغة الوجوه الخلفية
edit-match = مطابقة كل صورة مع
edit-same-picture = الصورة نفسها
edit-file-name = اسم ملفها
edit-case = الكلمات التي لا تختلف إلا في الحروف الكبيرة
edit-case-same = متماثلة
edit-case-different = مختلفة
edit-find = البحث عن كلمة
edit-add = إضافة إلى هذه القائمة
edit-paste = كتابة أزواج أخرى أو لصقها
edit-add-file = إضافة ملف
edit-add-pictures = إضافة صور
edit-drop = الملف الذي يُفلت هنا ينضم إلى هذه القائمة، والصورة أو الصوت الذي يُفلت على وجه يذهب إليه. والأصوات مثل dog.mp3 تجد كلماتها.
rows = الأزواج
rows-shared = للزوج { $number } أحد هذين الوجهين أيضًا، فلا يُستخدم هذا إلا في الدراسة.
rows-incomplete = يحتاج إلى وجه أمامي ووجه خلفي ليدخل اللعبة.
rows-more = عرض المزيد (بقي { $count })
rows-add = إضافة زوج
rows-none-found = لا يوجد زوج فيه هذه الكلمة.
rows-note-for = ملاحظة للزوج { $number }
rows-note = ملاحظة الزوج { $number }
rows-note-example = النطق أو مثال
rows-sounds = أصوات الزوج { $number }
rows-remove = إزالة الزوج { $number }
rows-words = كلمات (اختياري)
rows-front = الأمامي
rows-back = الخلفي
rows-face = الوجه { $side ->
    [front] الأمامي
   *[back] الخلفي
  } للزوج { $number }
rows-add-picture = إضافة صورة
rows-picture-for = صورة { rows-face }
rows-remove-picture = إزالة صورة { $name }
rows-remove-picture-from = إزالة صورة { $name } من { rows-face }
rows-play-sound = تشغيل صوت { rows-face }
rows-remove-sound = إزالة الصوت من { rows-face }
rows-speak = { rows-face }: الكلام الآن
rows-wait = { rows-face }: في انتظار الميكروفون
rows-record = تسجيل
rows-stop = إيقاف
rows-listen = استماع
rows-sound-file = ملف صوتي
read-file = في الملف { $file } { own-pairs }.
read-text = في النص { own-pairs }.
read-shared-face = في السطر { $line } وجه موجود في السطر { $earlier } أيضًا.
read-close = إغلاق هذه الملاحظات
read-sheet = الورقة
read-more = { $notes ->
    [zero] { $notes } ملاحظة أخرى
    [one] ملاحظة أخرى
    [two] ملاحظتان أخريان
    [few] { $notes } ملاحظات أخرى
    [many] { $notes } ملاحظة أخرى
   *[other] { $notes } ملاحظة أخرى
  }
read-another-way = القراءة بطريقة أخرى
read-first-row = الصف الأول هو
read-guess = تخمين
read-header = رأس الجدول
read-pair = زوج
read-columns = الأعمدة
read-separator = الفاصل
read-separator-example = = أو tab
read-encoding = الترميز
read-guess-again = التخمين من جديد

## Handing out

out = توزيع { $title }
out-no-pair = ليس في هذه القائمة زوج بعد. يحتاج الزوج إلى وجه أمامي ووجه خلفي.
out-opens-as = تُفتح على شكل
out-pairs = الأزواج في اللعبة
out-language = لغة الصفحة
out-own-language = لغة كل تلميذ
out-game-about = البطاقات مقلوبة. يظهر لك من لعب، لا الكلمات التي يعرفها.
out-nothing-new = بلا أزواج جديدة في اليوم، لن يجد من ليست لديه هذه القائمة ما يعمله.
out-study-about = يتعرف التلاميذ على الكلمات ثم يطابقونها. وتُعد الكلمة محفوظة حين يجدونها في يوم آخر، فيلزمهم يومان أو أكثر.
out-preview = معاينة بعين التلميذ
out-any-device = لأي جهاز، حتى iPad.
out-platform = في منصة مدرستك
out-platform-game = يُضاف ملف zip إلى Moodle أو Canvas أو ما يشبههما نشاطَ SCORM. وهو يخبرك تلقائيًا بمن لعب كل الأزواج.
out-platform-study = يُضاف ملف zip إلى Moodle أو Canvas أو ما يشبههما نشاطَ SCORM. وهو يخبرك تلقائيًا بمن لعب كل الأزواج، وبمقدار ما يعرفه كل تلميذ.
out-scorm = تنزيل حزمة SCORM
out-link = برابط أو رمز QR
out-link-how = يضغط التلاميذ على «تسليم» ويرسلون إليك ملفًا.
out-link-make = إنشاء رابط
out-link-not-here = ليس من هنا.
out-link-no-address = ليس لهذه الصفحة عنوان على الويب، فلن يُفتح رابطها عند غيرك. ويمكن لمن يدير موقع المدرسة وضعها فيه.
out-link-field = الرابط، للصقه في رسالة
out-code = الرابط على شكل رمز QR
out-code-large = تكبير الرمز
out-code-too-long = هذا الرابط أطول مما يتسع له رمز QR.
out-file = في ملف
out-file-for = للحواسيب فقط.
out-file-how = قد لا يعمل على iPad أو الهاتف، ولا في معاينة المنصة. يضغط التلاميذ على «تسليم» ويرسلون إليك ملفًا.
out-file-download = تنزيل نسخة من الصفحة
out-paper = على الورق
out-paper-for = للطاولة.
out-paper-how = بطاقات للقص، مع ظهر مزخرف عند الرغبة.
out-paper-print = طباعة البطاقات
paper = بطاقات للقص
paper-backs = ظهر البطاقات
paper-blank = فارغ
paper-pattern = مزخرف
paper-both-sides = الطباعة على الوجهين، مع القلب على الحافة الطويلة. الزخرفة تمنع ظهور الكلمات من الخلف.
paper-parts = تُطبع هذه القائمة على أجزاء
paper-part = الأزواج من { $first } إلى { $last }
paper-cut = نص طويل جدًا، يُقطع بعلامة … ({ $cards ->
    [zero] { $cards } بطاقة
    [one] بطاقة واحدة
    [two] بطاقتان
    [few] { $cards } بطاقات
    [many] { $cards } بطاقة
   *[other] { $cards } بطاقة
  }): { $names }.
paper-shared = وجه موجود في زوج آخر، فله أكثر من مطابقة صحيحة ({ own-pairs }): { $names }.
paper-sounds = صوت ليس له على الورق إلا اسمه ({ own-pairs }): { $names }.

## The pupil's view

hand-in = تسليم
pupil-not-you = ليس اسمك؟
pupil-best = الأفضل: { $score }
pupil-not-now = ليس الآن
task-sent = وصلت نتائجك إلى المعلم.
task-tomorrow = نلعب غدًا: المتبقي { own-new-pairs }.
task-again = لنلعب مجددًا: المتبقي { own-new-pairs }.
task-file-ready = ملفك جاهز. بقي إيصاله إلى المعلم.
task-hand-in = لنضغط الآن على «تسليم».
task-study-hand-in = لنطابق أزواج اليوم، ثم نضغط على «تسليم».
task-game-hand-in = لنجد كل الأزواج، ثم نضغط على «تسليم».
task-study = لنطابق الأزواج حتى ينتهي عمل اليوم.
task-game = لنجد كل الأزواج.
preview = معاينة
preview-about = هذا ما يصل إلى التلميذ. لا يُحفظ شيء هنا.
preview-end = إنهاء المعاينة

## Progress

progress-none = لا ألعاب بعد. بعد أول لعبة كاملة تظهر أرقامك القياسية هنا.
progress-recall = الذاكرة { $recall } من 100
progress-words = الكلمات
progress-words-of = كلماتي في { $title }
progress-study = دراسة { $title }
progress-history = سجلك
progress-history-about = ملف واحد فيه ألعابك، لجهاز آخر أو للبرنامج.
progress-download = تنزيل سجلي
progress-added = الألعاب المضافة
progress-remove = إزالة
progress-remove-thing = إزالة: { $thing }
progress-class = لفصل دراسي
progress-class-about = للحصول على تقرير الفصل، يكفي إفلات الملفات التي سلّمها التلاميذ في هذه الصفحة، أو ملف zip يجمعها.
progress-open-histories = فتح السجلات
progress-another-class = بدء فصل آخر
progress-open = فتح
progress-open-report = فتح { $title }
hardest = أصعب الأزواج
hardest-table = أصعب الأزواج
hardest-pair = الزوج
hardest-missed = الأخطاء
hardest-confused = يلتبس مع

## A class's report

report-being-read = لحظة: تجري قراءة الألعاب.
report-add-files = إضافة ملفات أخرى
report-add-to-own = إضافة هذه الألعاب إلى ألعابي
report-delete = حذف هذا التقرير
report-drop = هنا تُفلت ملفات التلاميذ، أو ملف zip يجمعها.
report-files = الملفات
report-read-in-full = اكتملت قراءة { $files ->
    [zero] { $files } ملف
    [one] ملف واحد
    [two] ملفين
    [few] { $files } ملفات
    [many] { $files } ملفًا
   *[other] { $files } ملف
  }
report-undo-drop = إخراج هذه الملفات
receipt-left-out = تم تركه: { $why }.
receipt-no-round = ليس فيه أي جولة.
receipt-nothing-new = لا جديد: سبقت إضافة { own-rounds-gen } باسم { $names }.
receipt-added = تمت إضافة { own-rounds-gen } باسم { $names }.
receipt-had-more = وكان في التقرير { $count } غيرها.
receipt-bots = الروبوتات
receipt-renamed = في ملف آخر يحمل هذا الشخص الاسم { $name }. إن كانا اثنين فقد لعبا باسم واحد على جهاز مشترك.
receipt-also-from = وصلت الجولات نفسها من { $name }.
receipt-row-left-out = صف هذا الشخص مستبعد من هذا التقرير.
receipt-other-class = الملفات السابقة لهذا الشخص في «{ $title }».
report-who = من لعب
report-list = القائمة
report-all-cards = كل البطاقات
report-days = الأيام
report-this-week = هذا الأسبوع
report-last-week = الأسبوع الماضي
report-two-weeks = الأسبوع الماضي وهذا
report-all-days = كل الأيام
report-other-days = أيام أخرى
report-from = من
report-to = إلى
report-summary = { $of_list ->
    [yes] { $title }
   *[no] كل البطاقات
  }{ $span ->
    [between] ، من { $since } إلى { $until }
    [since] ، منذ { $since }
    [until] ، حتى { $until }
   *[all] {""}
  }: لعب { $played } من { $pupils ->
    [zero] { $pupils } تلميذ
    [one] تلميذ واحد
    [two] تلميذين
    [few] { $pupils } تلاميذ
    [many] { $pupils } تلميذًا
   *[other] { $pupils } تلميذ
  }.
report-known-about = تُعد الكلمة الجديدة محفوظة حين يجدها التلميذ في يوم آخر، أو فورًا إن تخطى التعرف عليها. وتُنسى إذا تُركت أسابيع.
report-games-about = كانت هذه الجولات ألعابًا ببطاقات مقلوبة، وهي لا تبيّن الكلمات التي يعرفها التلميذ.
report-off-the-shelf = هذه القائمة ليست في «البطاقات». ففيها الأزواج التي لُعبت فقط، والصياغة القديمة منفصلة عن الجديدة.
report-other-rounds = جولاتهم من أيام أخرى.
report-show-last-week = عرض الأسبوع الماضي
report-show-all = عرض كل الأيام
report-nothing = بلا تسليم:
report-nothing-these-days = بلا تسليم في هذه الأيام:
report-only-given-up = جولات انتهت بانسحاب فقط:
report-pupils = التلاميذ
report-last-played = آخر لعب
report-rounds = الجولات
report-given-up = انسحاب
report-known = المحفوظ
report-met = المعروض
report-known-of-met = المحفوظ من المعروض
report-plus-given-up = و{ $rounds } بانسحاب
report-never = أبدًا
report-same-name = الاسم نفسه في ملفين يعني
report-one-pupil = شخصًا واحدًا
report-two-pupils = شخصين
report-rows = دمج صفين، أو تغيير اسم، أو استبعاد صف
report-rows-about = من لعب على جهازين فله صفان.
report-choose-row = اختيار صف
report-this-row = هذا الصف
report-call-it = الاسم الجديد
report-same-as = هو الشخص نفسه في صف
report-join = دمجهما
report-leave-out = استبعاد هذا الصف
report-is-left-out = صف { $name } مستبعد.
report-is-joined = صف { $name } مدمج مع { $other }.
report-is-joined-elsewhere = صف { $name } مدمج مع صف آخر.
report-undo = تراجع: { $what }
grid = من يعرف ماذا في { $title }
grid-table = التلاميذ والأزواج، الجدول { $number }
grid-cut = هذه أول { $shown } من { own-pairs-gen }. وكلها في ملف CSV.
grid-cell = { $name }: { $state }
grid-known = محفوظ
grid-learning = قيد التعلم
grid-missed = فيه خطأ آخر مرة
grid-new = لم يُعرض بعد
