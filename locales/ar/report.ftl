report-verdict = { $verdict ->
    [accepted] مقبول
    [wrong_answer] إجابة خاطئة
    [time_limit] لم ينتهِ في الوقت المحدد
    [memory_limit] ذاكرة أكثر من المسموح
    [output_limit] مخرجات أكثر من المسموح
    [runtime_error] خطأ أثناء التشغيل
    [compile_error] خطأ في الترجمة
    [skipped] لم يُشغَّل
   *[grader_error] خطأ في المصحِّح
}
report-usage = أقصى استهلاك في اختبار واحد: { $ms } ms و { $mib } MiB
report-failed-test = الاختبار الذي فشل
report-also-failed = اختبارات أخرى فشلت
report-test = { $group } / { $name }
report-hidden-test = { $group } / { $name } (بياناته مخفية)
report-input = المدخلات
report-call = الاستدعاء
report-your-input = مدخلاتك
report-smallest = أصغر مدخلات يفشل عندها الحل
report-expected = المتوقَّع
report-a-right-answer = إجابة صحيحة
report-output = مخرجاتك
report-returned = أعادت دالتك
report-target-output = طبع البرنامج
report-printed = ما طبعتَه
report-why = ما الذي حدث
report-stderr = مخرجات الأخطاء
report-warnings = تحذيرات المترجم
report-allowance = هامش إضافي
report-allowance-given = مُنحت { $language } مقدار { $extra } فوق حد التمرين.
report-game = المباراة
report-you = أنت
report-opponent = الخصم
report-nothing = (لا شيء)
report-lines-before = … أسطر سابقة: { $count }
report-lines-more = … أسطر أخرى: { $count }
report-size-in-all = … الحجم الكلي { $size }
report-hint = تلميح:
report-next = التالي:
report-not-your-fault = هناك خلل في المصحِّح أو في هذا التمرين، وهذا لا يقول شيئًا عن حلك. إذا تكرر فأخبر مؤلف التمرين.
report-fault-withheld = قد يتضمن السبب نصًا من ملفات مخفية، لذا لا يظهر إلا مع الخيار --reveal
report-suspect = انظر هنا:
report-fix = تصحيح مُختبَر للملف { $file }، بدءًا من السطر { $line }
report-no-fix = لم يُعثر على تغيير صغير يصلح شيفرتك.
report-trace-prints = يطبع
report-trace-truncated = يواصل البرنامج عمله. الخطوات المعروضة: { $count }. جرّب مدخلات أصغر، أو ابحث عن حلقة لا تنتهي.
