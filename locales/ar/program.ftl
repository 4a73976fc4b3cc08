cause-wrong-exit = انتهى برمز خروج خاطئ.
cause-missing-file = ينقص ملف كان عليه أن يكتبه.
cause-wrong-file = محتوى أحد الملفات التي كتبها خاطئ.
exit-expected = { $expected ->
    [nonzero] يجب ألا يكون رمز الخروج 0.
   *[other] يجب أن يكون رمز الخروج { $expected }، لكنه كان { $status }.
}
file-missing = لا يوجد ملف باسم { $name }. لا يُحتسب الرابط ولا المجلد.
file-byte = البايت { $position }: المتوقع { $expected }، والموجود { $found }.
file-size = يجب أن يكون حجم الملف بالبايت { $expected }، لكنه { $found }.
compare-contains = يجب أن تحتوي المخرجات على { $expected }.
compare-pattern = المخرجات لا تطابق النمط { $expected }.
dialogue-answer = الإجابة المتوقَّعة { $expected }، والموجود { $found }.
dialogue-missing = الإجابة { $expected } ناقصة.
dialogue-extra = طبع البرنامج { $found }، وهذا ليس طلبًا لإدخال ولا إجابة متوقَّعة.
dialogue-too-much-text = إلى جانب الإجابات، لا يطبع البرنامج إلا سطرًا واحدًا لكل سطر يُكتب. ويجب أن تُنهي كل إجابة سطرها.
dialogue-asks-too-often = يطلب البرنامج مدخلات أكثر مما يكتبه هذا الاختبار.
dialogue-asks-too-seldom = انتهى البرنامج قبل أن يقرأ كل ما يكتبه هذا الاختبار.
report-command = الأمر
report-given-file = الملف { $name }
report-more-files = ملفات أخرى
report-seed = بذرة العشوائية
report-dialogue = الحوار
report-your-program = برنامجك
report-expected-file = المتوقَّع في { $name }
report-your-file = ملفك { $name }
report-right-files = الملفات الصحيحة
report-no-file = (لا يوجد هذا الملف)
report-not-text = (ليس نصًا؛ الحجم بالبايت: { $bytes })
report-exit = رمز الخروج
report-exit-is = { $expected ->
    [crash] خطأ لا يُلتقط
    [nonzero] غير 0
   *[other] { $expected }
}
report-exit-was = { $expected ->
    [crash] { $status }
    [any] { $status }
    [nonzero] { $status } (المتوقَّع: غير 0)
   *[other] { $status } (المتوقَّع: { $expected })
}
report-must-contain = يجب أن تحتوي على
report-must-match = يجب أن تطابق
show-prompts = طلبات الإدخال
show-prompts-free = صِغها كما تشاء، بسطر واحد على الأكثر لكل إدخال. يجب أن تكون الإجابات كما هي معروضة.
show-prompts-exact = اكتبها كما هي معروضة تمامًا.
run-too-many-arguments = يقبل البرنامج { $count } من الوسائط على الأكثر، بحجم { $size } إجمالًا، ومن دون المحرف NUL.
run-unclosed-quote = في الوسائط علامة اقتباس غير مغلقة.
run-takes-no-arguments = ليس لهذا التمرين سطر أوامر. اكتب الاستدعاء في المدخلات.
stress-no-setup = لا يبيّن أي اختبار ظاهر في هذا التمرين الوسائط والملفات التي ترافق مدخلات جديدة
stress-partial-answers = تفحص اختبارات هذا التمرين جزءًا من المخرجات أو شكلها فقط، فلا يمكن الحكم على مدخلات جديدة
explain-prompt-wording = إجاباتك صحيحة، لكن طلبات الإدخال تُحتسب هنا أيضًا. اطبعها هكذا تمامًا: { $prompts }
explain-printed-to-stderr = نصّك صحيح، لكنه ذهب إلى مخرجات الأخطاء. اطبعه في المخرجات القياسية كما تطبع أي إجابة.
explain-reads-no-input = { explain-line }يواصل برنامجك القراءة بعد انتهاء المدخلات. لا يُكتب شيء في هذا التمرين: استخدم وسائط سطر الأوامر والملفات.
explain-asks-too-often = { explain-line }يطلب برنامجك مدخلات أكثر مما يُكتب. قارن كل سؤال بالحوار، وتحقّق متى يعيد السؤال.
explain-empty-file = الملف `{ $name }` فارغ. تأكّد من أن برنامجك يكتب فيه ويغلقه قبل أن ينتهي.
exit-expected-crash = يجب أن يتوقف البرنامج بخطأ لا يلتقطه.
stderr-lacks = يجب أن يحتوي خرج الأخطاء على: { $expected }
report-stderr-has = خرج الأخطاء يحتوي
file-empty = الملف { $name } فارغ.
compare-lacks-line = السطر { $line } مفقود أو يظهر مرات أقل من المطلوب. الترتيب حر.
compare-surplus-line = السطر { $line } زائد. الترتيب حر.
dialogue-pattern = إحدى الإجابات لا تطابق نمطها. قارن بين الجلستين.
