verbatim = { $text }
cause-cpu = استغرق البرنامج أكثر من الحد البالغ { $seconds } ثانية.
cause-wall = لم ينتهِ البرنامج بعد { $seconds } ثانية من الوقت الفعلي.
cause-deadlock = توقفت اللعبة حتى نفد الوقت.
cause-memory = احتاج البرنامج إلى أكثر من { $limit } من الذاكرة.
cause-output = تجاوزت المخرجات { $limit }.
cause-disk = كتب البرنامج ملفات كثيرة جدًا، أو أكثر من { $limit } فيها.
cause-tasks = شغّل البرنامج أكثر من { $limit } من العمليات والخيوط.
cause-exception = توقف البرنامج بهذا الخطأ: { $name }
cause-signal = { $name ->
    [SIGSEGV] انهار البرنامج بالإشارة { $name }: استخدم ذاكرة ليست له.
    [SIGFPE] انهار البرنامج بالإشارة { $name }: وغالبًا ما يكون السبب قسمة على صفر.
   *[other] انهار البرنامج بالإشارة { $name }.
}
cause-exit = انتهى البرنامج برمز خروج غير 0.
exit-status = كان رمز الخروج { $status }.
cause-no-return = انتهى البرنامج قبل أن تُرجع الدالة قيمة.
cause-wrong-type = أرجعت الدالة قيمة من نوع خاطئ.
cause-fault = تعذّر تقييم هذا الاختبار، وليس ذلك بسبب الحل المرسَل.
checker-rejected = لم يقبل المدقق المخرجات.
validator-rejected = المدخلات تخالف قواعد المسألة.
breaker-invalid = هذه ليست مدخلات صالحة.
breaker-survived = يعالج البرنامج هذه المدخلات معالجة صحيحة.
breaker-broken = نجحت في إفشال البرنامج كما يطلب التمرين: فهو يحصل مع مدخلاتك على «{ report-verdict }».
