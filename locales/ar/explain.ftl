explain-line = { $line ->
    [0] { "" }
   *[other] السطر { $line }:{ " " }
}
explain-wrong-function-name = تستدعي الاختبارات `{ $name }`، ولا توجد في ملفك دالة بهذا الاسم. سمِّ دالتك هكذا تمامًا: `{ $declaration }`
explain-printed-not-returned = دالتك تطبع الإجابة، لكن التقييم يعتمد على ما تُعيده فقط. أعِد الإجابة باستخدام `return`.
explain-missing-return = لا تُعيد دالتك أي قيمة عند مدخل واحد على الأقل. تأكد من أن كل مسار فيها ينتهي بـ `return` مع الإجابة.
explain-no-output = لم يطبع برنامجك شيئًا عند مدخل واحد على الأقل. تأكد من أنه يصل إلى سطر يطبع الإجابة على المخرج القياسي.
explain-prompt = يطبع برنامجك رسالة طلب أو عنوانًا، وكل ما يطبعه يُحسب من الإجابة. اطبع الإجابة وحدها، واقرأ المدخلات دون رسالة طلب.
explain-letter-case = تختلف إجابتك في الأحرف الكبيرة والصغيرة فقط. اكتبها تمامًا كما وردت في نص المسألة.
explain-white-space = تختلف إجابتك في المسافات أو فواصل الأسطر فقط، وهي محسوبة في هذا التمرين. نسِّقها تمامًا كالمخرجات المتوقعة.
explain-unflushed = ما زالت نقلتك في مخزن المخرجات المؤقت، فلا يراها الخصم. أفرغ المخزن بعد كل نقلة: `{ $flush }`
explain-endless-recursion = { explain-line }تستمر دالتك في استدعاء نفسها حتى مع مدخلات صغيرة جدًا. تحقق من أن كل سلسلة استدعاءات تصل إلى حالة أساسية.
explain-recursion-depth = { explain-line }الاستدعاء الذاتي أعمق مما يسمح به المكدس. إن كان يصل إلى حالته الأساسية، فاستبدل به حلقة تبدأ من أصغر حالة.
explain-index-out-of-range = { explain-line }يقع فهرس خارج حدود القائمة أو المصفوفة أو النص. قارنه بالطول: آخر فهرس صالح هو الطول ناقص 1، والقائمة الفارغة لا فهرس لها.
explain-read-past-input = { explain-line }يواصل برنامجك القراءة بعد انتهاء المدخلات. قارن ما تقرؤه بصيغة المدخلات: قد تأتي عدة قيم في سطر واحد.
explain-function-reads = { explain-line }شيفرتك تقرأ مدخلات، ولا توجد مدخلات في هذا التمرين. استخدم معاملات دالتك.
explain-read-past-answer = { explain-line }كانت إجابتك قد اكتملت، لكن برنامجك حاول قراءة المزيد. يجب أن ينتهي عندها دون أن يطبع أو يقرأ شيئًا آخر.
explain-runs-after-game = كنت قد فزت باللعبة، لكن برنامجك واصل العمل. بعد النقلة الأخيرة يجب أن ينتهي وألا يقرأ المزيد.
explain-waits-for-end = { explain-line }ينتظر برنامجك نهاية المدخلات، وهي في اللعبة لا تأتي إلا بعد النقلة الأخيرة. اقرأ سطرًا واحدًا في كل مرة، وأجب قبل أن تواصل القراءة.
explain-exit-status = إجابتك صحيحة، لكن أي رمز خروج غير 0 يُعدّ فشلًا. دع البرنامج يصل إلى نهايته، أو أنهِه هكذا: `{ $ending }`
explain-void-main = مع `void main` يكون رمز الخروج عشوائيًا، وأي رمز غير 0 يُعدّ فشلًا. عرّف `int main` واختمها هكذا: `return 0;`
explain-scanf-address = { explain-line }تحتاج `scanf` إلى عنوان المتغير الذي تملؤه. ضع `&` قبل اسم المتغير، مثل `&n`.
explain-format-mismatch = { explain-line }الصيغة `{ $wrong }` لا تناسب نوع وسيطها. اكتب لهذا النوع `{ $right }`.
explain-missing-package = { explain-line }تطلب شيفرتك مكتبة غير موجودة هنا. لا توجد حزم مثبّتة، فاستخدم المكتبة القياسية للغة فقط، وتحقّق من كتابة الاسم.
explain-browser-only = { explain-line }لا توجد `prompt` و`alert` و`document` وأمثالها إلا في المتصفح، وشيفرتك تعمل في Node.js. تبيّن شيفرة البداية كيف تأخذ المدخلات وتعطي الإجابة.
explain-untrimmed-input = { explain-line }ما زال النص الذي قرأته يحوي فاصل السطر، لذلك ترفضه `parse`. أزِله أولًا: `.trim().parse()`
explain-method-outside-class = { explain-line }هذه الدالة خارج أي صنف، وفي Java يجب أن تكون داخل صنف: `{ $declaration }`
explain-division-by-zero = { explain-line }يُقسم عدد على صفر، أو يُحسب باقي قسمته على صفر. عالج حالة المقسوم عليه 0 قبل القسمة.
explain-bad-memory-access = { explain-line }يستخدم برنامجك ذاكرة ليست له. تحقق من أن كل مؤشر مهيأ ولم يُحرَّر بعد، وأن كل فهرس ضمن حدوده.
explain-overflow = { explain-line }هناك عدد لا يتسع له نوعه الصحيح. استخدم نوعًا أوسع أو ذا إشارة، أو أعد ترتيب الحساب ليبقى ضمن المدى.
explain-past-32-bits = { explain-line }هناك عدد لا تتسع له 32 بتًا، وحدّها نحو مليارين. استخدم `{ $type }` في كل موضع يُقرأ فيه أو يُخزَّن أو يُحسب.
explain-past-53-bits = تخطئ شيفرتك قرب 2^53، حيث تبدأ JavaScript بتقريب الأعداد. اقرأ واحسب باستخدام `BigInt`.
explain-float-precision = تخطئ شيفرتك قرب 2^53، حيث تبدأ الفاصلة العائمة بتقريب الأعداد الصحيحة. احسب بالأعداد الصحيحة فقط؛ وفي Python اقسم باستخدام `//`.
explain-stopped-at = { $line ->
    [0] { "" }
   *[other] { " " }كان عند السطر { $line } حين أُوقف.
}
explain-never-ends = لا ينتهي برنامجك حتى مع مدخلات صغيرة جدًا.{ explain-stopped-at } تتبّع تلك المدخلات يدويًا، وابحث عن حلقة لا تتقدم أو انتظار لا ينتهي.
explain-stuck-line = ينفد وقت برنامجك عند المدخلات المعروضة.{ explain-stopped-at } تحقق من عدد مرات تنفيذ ذلك السطر، ومن أن حلقته يمكن أن تنتهي.
explain-n = { $measure ->
    [length] n هو عدد العناصر في المدخلات
   *[value] n هو مقدار الأعداد في المدخلات
}
explain-reference = { $reference ->
    [unknown] { "" }
    [quick] ، بينما لا يكاد الحل المرجعي يستغرق وقتًا
   *[other] ، بينما يكفي نحو { $reference }
}
explain-exponential-time = ينمو زمن التشغيل أُسّيًا مع n ({ explain-n }){ explain-reference }.{ explain-stopped-at } ابحث عن عمل يتكرر مرارًا: احفظ كل نتيجة، أو جرّب تراكيب أقل.
explain-slow-growth = ينمو زمن التشغيل تقريبًا مثل { $growth } ({ explain-n }){ explain-reference }.{ explain-stopped-at } ابحث عن حلقة أو بحث في قائمة يمكن أن يحل محله جدول أو مجموعة أو صيغة.
explain-slow-steps = ينمو زمن التشغيل تقريبًا مثل { $growth } ({ explain-n })، وكذلك زمن الحل المرجعي.{ explain-stopped-at } خفّف كل خطوة: أخرج العمل من الحلقة الداخلية.
stress-tried = عدد المدخلات المجرَّبة: { $count }
stress-none = لم يُعثر على مدخلات يفشل عندها الحل
stress-unfinished = عدد المدخلات التي تُركت لبطء شيفرتك عندها: { $count }. زيادة `--seconds` تمنح كل مدخل وقتًا أطول.
stress-not-allowed = البحث عن المدخلات الفاشلة معطَّل في هذا التمرين (`explain: false`)
stress-breaker = في هذا التمرين تسلّم مدخلات لا برنامجًا، فلا يوجد ما يُختبر
stress-no-inputs = لا يمكن توليد مدخلات لهذا التمرين: ملف problem.yaml لا يحوي `input:` ولا `generator:`
stress-package = لا يمكن توليد مدخلات لحزمة Kattis: ليس فيها إلا اختباراتها
stress-no-reference = إجابات المدخلات الجديدة غير معروفة في هذا التمرين: ملف problem.yaml لا يحوي `reference:`
explain-function-overwritten = { explain-line }يعطي هذا السطر الاسم `{ $name }` قيمة أخرى، فتضيع دالتك. احذف السطر، أو اختر اسمًا آخر للقيمة.
explain-function-nested = { explain-line }`{ $name }` داخل صنف أو كتلة أخرى، فلا تجدها الاختبارات. أخرجها لتكون وحدها في الملف.
explain-wrong-parameters = { explain-line }معاملات دالتك تختلف عمّا تعطيه الاختبارات. ابدأها هكذا: `{ $declaration }`
explain-indentation = { explain-line }المسافات في أول هذا السطر غير مناسبة. ابدأ الأسطر الخارجية من الحافة اليسرى، وكل كتلة بعد 4 مسافات إضافية. لا تخلط الجدولة بالمسافات.
explain-never-called = { explain-line }لا شيء يستدعي هذه الدالة، فلا تعمل شيفرتها أبدًا. استدعها في آخر ملفك.
explain-code-after-return = { explain-line }تنهي `return` الدالة هنا، فلا تعمل الأسطر التي تحتها. احذف هذا السطر.
explain-quoted-value = { explain-line }علامات الاقتباس تحوّل القيمة إلى نص. أعِدها دون علامات اقتباس.
explain-several-readers = { explain-line }كل `Scanner` جديد يأخذ من المدخلات أكثر مما يعطيك، فلا يجد التالي شيئًا. أنشئ `Scanner` واحدًا واستعمله في كل مكان.
explain-leftover-line-break = { explain-line }لا تقرأ `nextLine()` هذه إلا النهاية الفارغة للسطر الذي قرأته قبلها. استدعِ `nextLine()` مرة أخرى قبلها لتنتقل إلى السطر التالي.
explain-unflushed-writer = { explain-line }يحتفظ هذا الكاتب بمخرجاتك في مخزن مؤقت، وينتهي البرنامج قبل إرسالها. أفرغه بـ flush بعد آخر مخرجاتك.
explain-string-comparison = { explain-line }في Java لا تقارن `==` حروف نصّين. اكتب `a.equals(b)`.
explain-assignment-in-condition = { explain-line }تغيّر `=` قيمة المتغير. لمقارنة قيمتين اكتب `==`.
explain-empty-body = { explain-line }تنهي `;` التي بعد القوس جملة `if` أو الحلقة، فلا تكون الشيفرة التالية جزءًا منها. احذف هذه `;`.
explain-extra-output = { explain-line }يطبع هذا السطر شيئًا ليس من الجواب، وكل ما تطبعه يُقيَّم. اطبع الجواب فقط.
explain-unset-variable = { explain-line }لا يأخذ `{ $name }` قيمة هنا، ويُقرأ قبل أن يُعطى قيمة. أعطه قيمة ابتدائية.
explain-reaches-end = { explain-line }تصل دالتك هنا إلى نهايتها دون `return`، فلا نتيجة لها. أعِد الجواب في كل مسار.
explain-returned-local = { explain-line }يعيد هذا عنوان متغير محلي يزول عند انتهاء الدالة. اجعل المستدعي يوفّر الذاكرة، أو احجزها.
explain-unknown-name = { explain-line }يُستعمل هنا اسم قبل أن تكون له قيمة. تحقق من كتابته، ومن أن سطرًا يعطيه قيمة يعمل قبله.
explain-no-value = { explain-line }شيء في هذا السطر ليست له قيمة. ابحث أين يُعطى قيمته: ربما لم يُملأ قط، أو جاء من استدعاء لا يعيد شيئًا.
explain-missing-key = { explain-line }المفتاح الذي تطلبه غير موجود. تحقق أولًا باستعمال `in`، أو أضف المفتاح قبل استعماله.
explain-text-as-number = { explain-line }يختلط هنا نص بعدد. تعطي `input()` و`split()` نصًا. استعمل `int(...)` للحصول على عدد، أو `str(...)` للحصول على نص.
explain-not-a-number = { explain-line }النص الذي تقرؤه على أنه عدد ليس عددًا واحدًا من هذا النوع. قارن قراءاتك بصيغة المدخلات: قد يحوي السطر عدة قيم.
explain-not-a-list = { explain-line }يوجد عدد واحد حيث تلزم قائمة. للعدّ حتى `n` اكتب `range(n)`. ولقائمة من عنصر واحد اكتب `[x]`.
explain-method-not-called = { explain-line }تُستعمل هنا دالة كأنها قيمة. يحتاج الاستدعاء إلى قوسين، كما في `values.copy()`. قد يكونان ناقصين في سطر سابق.
explain-no-such-member = { explain-line }القيمة التي قبل النقطة ليس لها شيء بهذا الاسم. تحقق من الكتابة، ومن أن القيمة من النوع الذي تتوقعه.
explain-unpacking = { explain-line }عدد الأسماء لا يطابق عدد القيم. إن كانت من المدخلات فتحقق من عدد القيم في السطر.
explain-changed-in-loop = { explain-line }تُضاف عناصر أو تُحذف بينما تمرّ عليها هذه الحلقة. مرّ على نسخة منها.
suspect-unset = { explain-line }يُقرأ `{ $name }` قبل أن تكون له قيمة.
suspect-printed = { explain-line }يبدأ الخطأ في مخرجاتك ممّا يطبعه هذا السطر.
suspect-edit = { explain-line }تغيير صغير في هذا السطر يجعل شيفرتك صحيحة على كل المدخلات التي جُرّبت ({ $count }).
suspect-insertion = { explain-line }ينقص شيء بعد هذا السطر. إضافة صغيرة هناك تجعل شيفرتك صحيحة على كل المدخلات التي جُرّبت ({ $count }).
suspect-one-of-edits = { explain-line }تحتاج شيفرتك إلى تغييرات صغيرة في أكثر من موضع. أحدها في هذا السطر أو بعده مباشرة. وبها معًا تصحّ على كل المدخلات التي جُرّبت ({ $count }).
trace-not-allowed = التنفيذ خطوة بخطوة معطّل في هذا التمرين (`explain: false`)
trace-other-kind = يمكنك تنفيذ برنامج أو دالة أو صنف خطوة بخطوة، لكن ليس هذا النوع من التمارين
trace-other-language = يعمل التنفيذ خطوة بخطوة في هذه اللغات فقط: { $names }
trace-no-input = لم يُعثر على مدخلات للتنفيذ خطوة بخطوة؛ أعطِ مدخلات من عندك
trace-does-not-compile = شيفرتك لا تُترجَم، فلا يمكن تنفيذها خطوة بخطوة بعد
trace-failed = لا يستطيع المصحّح تنفيذ هذا البرنامج خطوة بخطوة، وهذا لا يقول شيئًا عن حلّك: { $why }
explain-top-level-code = { explain-line }يعمل هذا السطر فور تحميل الاختبارات ملفك، قبل أن تستدعي شيفرتك. احذف الشيفرة التي جرّبت بها، أو ضعها تحت `{ $guard }`
