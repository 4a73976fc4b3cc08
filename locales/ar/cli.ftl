cli-error = خطأ:
cli-warning = تحذير:
cli-help = مساعدة:
cli-try = جرّب { $command }
cli-preparing = جارٍ تجهيز { $name }. يحدث هذا مرة واحدة فقط.
cli-unconfined = لا يوجد عزل (isolation: none). تستطيع الشيفرة فعل كل ما تستطيعه. لا تشغّل إلا شيفرة تثق بها.
cli-no-file = لا يوجد ملف باسم { $name }
cli-no-file-help = تحقق من الاسم والمجلد؛ أنت الآن في { $folder }
cli-is-folder = { $name } مجلد وليس ملفًا
cli-unreadable = تعذّرت قراءة { $name }: { $why }

refusal-unknown-language = تعذّر تحديد لغة الملف { $name }
refusal-unknown-language-help = اجعل اسمه ينتهي بأحد الامتدادات { $endings } أو استخدم الخيار --language
refusal-not-allowed = هذا التمرين لا يقبل لغة { $language }
refusal-not-allowed-help = اللغات المقبولة: { $allowed }
refusal-inexpressible = لا يمكن كتابة دالة هذا التمرين بلغة { $language }: { $why }
refusal-inexpressible-help = حُلَّه بلغة أخرى
refusal-toolchain = لا يمكن استخدام { $language } على هذا الحاسوب: { $why }
refusal-toolchain-help = لتثبيتها: { $install }
refusal-too-large = حجم { $name } أكبر من { $limit }
refusal-not-text = { $name } ليس ملفًا نصيًا
refusal-not-text-help = حدّد ملف الشيفرة الذي كتبته، لا برنامجًا مترجمًا ولا مستندًا
refusal-isolation = العزل { $tier } لا يعمل هنا: { $why }

progress-unread = تعذّرت قراءة تقدّمك من { $path }: { $why }
progress-unsaved = لم يُحفظ تقدّمك في { $path }: { $why }
progress-newer = هذا الملف من إصدار أحدث من grader
progress-set-aside = كان ملف تقدّمك تالفًا فأُنشئ ملف جديد؛ الملف القديم الآن في { $path }

check-compiling = جارٍ الترجمة
check-testing = جارٍ الاختبار { $done }/{ $total }
check-explaining = جارٍ البحث عن السبب
check-mend-first-error = أصلح الخطأ الأول ثم أعد الفحص.
check-watching = احفظ { $name } ليُفحص من جديد. للإيقاف اضغط Ctrl-C

run-this-input = على هذه المدخلات فقط
run-unchecked = عمل برنامجك. ليس لهذا التمرين حل مرجعي للمقارنة.
run-invalid = هذه المدخلات غير صالحة لهذا التمرين: { $why }
run-call-help = اكتب استدعاءً أو وسائطه فقط للدالة { $signature }
run-call-example = اكتب استدعاءً، مثل { $call }
run-unfit-arguments = فهي ليست وسائط الدالة { $signature }
run-ask-call = اكتب وسائط الدالة { $signature } ثم اضغط Enter
run-ask-input = اكتب المدخلات ثم اضغط { $key } في سطر فارغ.
run-needs-program = في هذا التمرين تكتب مدخلات، فليس لديك برنامج لتشغيله

list-other = تمارين أخرى
list-solved = المحلول: { $solved } من { $total }
list-all-solved = لقد حللت جميع التمارين.

show-sample = مثال { $number }
show-function = الدالة
show-limits = الحدود
show-limits-are = { $seconds } ث و { $memory } لكل اختبار
show-languages = اللغات
show-forbidden = غير مسموح
show-target = البرنامج المطلوب إفشاله ({ $language })

start-wrote = أُنشئ الملف { $name }. افتحه في محررك واكتب حلك فيه.
start-wrote-input = أُنشئ الملف الفارغ { $name }. اكتب فيه مدخلات يفشل عندها هذا البرنامج.
start-wrote-target = حُفظ هذا البرنامج باسم { $name } لتجرّبه.
start-exists = الملف { $name } موجود بالفعل ولم يُغيَّر
start-unwritable = تعذّرت كتابة { $name }: { $why }

nudge-heading = التلميح { $number } من { $total }
nudge-more = جرّب أولًا، ثم اطلب مرة أخرى لترى التلميح التالي.
nudge-last = كان هذا آخر تلميح.
nudge-none = ليس لهذا التمرين تلميحات.

quiz-no-lesson = لا يوجد درس باسم { $name }
quiz-none = ليس لهذا الدرس أسئلة.
quiz-question = السؤال { $number } من { $total }
quiz-ask = إجابتك (a-{ $last } أو رقم الخيار):
quiz-no-option = هذا ليس أحد الخيارات. اكتب حرفًا واحدًا من a إلى { $last } أو رقم الخيار.
quiz-right = صحيح.
quiz-wrong = ليس تمامًا.
quiz-answer = الإجابة الصحيحة هي { $letter }
quiz-score = الإجابات الصحيحة: { $right } من { $total }

doctor-sandbox = العزل
doctor-languages = اللغات
doctor-in-use = قيد الاستخدام
doctor-unconfined = يحدّ الوقت الفعلي والمخرجات فقط؛ لشيفرتك أنت
doctor-cgroups = الحدود مدعومة بـ cgroups ({ $version })
doctor-no-cgroups = تُفرض الحدود بالقياس الدوري و rlimits دون cgroups
doctor-not-installed = غير مثبّتة: { $names }
doctor-home = التقدّم والملفات المؤقتة في { $path }
doctor-mend-not-linux = يتطلب هذا Linux. لتصحيح شيفرة الآخرين استخدم آلة افتراضية بنظام Linux أو WSL 2
doctor-mend-landlock = يتطلب نواة فُعِّل فيها Landlock، فيجب أن يظهر في /sys/kernel/security/lsm. وداخل الحاوية يجب أن يسمح به ملف seccomp أيضًا.
doctor-mend-container = تمنع الحاويات عادةً user namespaces، والمستوى landlock مخصص لهذه الحالة.
doctor-mend-namespaces = يتطلب نواة تسمح للمستخدمين العاديين بإنشاء user namespaces والتركيب داخلها. اسأل مدير النظام أو استخدم المستوى landlock
doctor-mend-sysctl =
    ميزة user namespaces معطّلة. لتفعيلها حتى إعادة التشغيل التالية:
    sudo sysctl -w { $setting }
doctor-mend-apparmor =
    يقيّد AppArmor ميزة user namespaces كما في Ubuntu 24.04. للسماح بها لهذا البرنامج وحده:
    echo { $profile } | sudo tee /etc/apparmor.d/grader
    sudo apparmor_parser -r /etc/apparmor.d/grader
check-needs-file = اذكر أيضًا الملف الذي فيه حلّك

site-bad-address = يجب أن يبدأ العنوان بـ https:// أو http://
site-not-encrypted = هذا العنوان لا يستخدم https، فقد يقرأ آخرون على الشبكة رمزك.
site-ask-token = رمزك:
site-is-key = هذا مفتاح الموقع؛ سجّل الدخول برمز متعلّم
site-signed-in = سجّلت الدخول باسم { $name } · { $place }
site-signed-out = سجّلت الخروج على هذا الجهاز.
site-not-signed-in = لم تسجّل الدخول إلى أي صف
site-bad-token = رمزك لا يعمل: { $why }
site-unreachable = تعذّر الوصول إلى { $url } ({ $why }). حاول لاحقًا، أو اعمل على هذا الجهاز وحده بعد `grader logout`.
site-not-a-grader = لم يُجب { $url } كما يجيب grader ({ $status })؛ تحقّق من العنوان
site-newer = الخدمة أحدث من هذا البرنامج؛ حدّثه
site-handed-in = سُلّم عملك، لكن لا يمكن عرض نتيجته هنا
site-exam = تم التسليم. هذا امتحان، فتظهر درجتك بعد إغلاقه للجميع.
site-due = موعد التسليم: { $time }
site-closed = مغلق
site-grade = درجتك: { $grade }
site-attempts-left = المحاولات المتبقية: { $count }
site-late = انقضى الموعد. ما تسلّمه الآن يفقد { $percent }% من درجته.
doctor-unconfined-measured = يحدّ الوقت والذاكرة والمخرجات فقط؛ لشيفرتك أنت
site-exam-elsewhere = هذا لا يُسلَّم لامتحانك. لتسليمه، سجّل الدخول برابط صف الامتحان.
site-exam-no-hints = لا توجد تلميحات أثناء الامتحان.
