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
