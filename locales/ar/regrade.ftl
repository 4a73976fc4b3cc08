regrade-file = الملف: { $file }
regrade-score = درجتك: { $score } من { $max }
regrade-late = سُلِّم هذا العمل متأخرًا، فخُصم { $percent }% من درجته.
regrade-overridden = حدّد مدرّسك هذه الدرجة.
regrade-no-submission = لم يُعثر على برنامج لهذا التمرين.
regrade-needs-review = لم يتضح أي ملفاتك يجب تصحيحه، أو تعذّرت قراءته. سيراجع مدرّسك ذلك.
regrade-grader-error = تعطّل المصحّح، وليس هذا خطأك. هذه ليست درجة صفر: سيُصحَّح عملك من جديد.
