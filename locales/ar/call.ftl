call-returned-nothing = لم تُرجِع دالتك أي قيمة. يجب أن تُرجِع قيمة من النوع { $expected }.
call-wrong-type = أرجعت دالتك { $found } في موضع يتطلب قيمة من النوع { $expected }.
call-int-too-large = أرجعت دالتك عددًا صحيحًا لا يتسع في 64 بت.
call-tuple-length = أرجعت دالتك صفًّا (tuple) طوله { $found }. يجب أن يكون طوله { $expected }.
call-not-text = أرجعت دالتك نصًّا ليس بترميز UTF-8 صالح.
call-argument-type = بعد الاستدعاء يجب أن يبقى `{ $name }` من النوع { $expected }.
call-argument-unchanged = يجب أن يغيّر الاستدعاء `{ $name }` نفسه، لكنه تركه كما هو.
call-argument-changed = غيّر الاستدعاء `{ $name }`، ويجب أن يبقى كما هو.
call-argument-wrong = بعد الاستدعاء لا يحتوي `{ $name }` على ما يجب.
call-not-bigint = يجب أن تُرجِع دالتك عددًا صحيحًا لا يزيد عدد أرقامه على { $digits }.
call-repeated = تحتوي النتيجة على { $member } مرتين.
call-should-raise = يجب أن يُطلق هذا الاستدعاء استثناءً، لكنه انتهى دون ذلك.
call-other-exception = يجب أن يُطلق هذا الاستدعاء { $expected }، لكنه أطلق { $found }.
call-printed-nothing = يجب أن يطبع هذا الاستدعاء شيئًا، لكنه لم يطبع شيئًا. إرجاع النص لا يطبعه.
call-too-many-steps = يجب ألا يزيد عدد الاستدعاءات على { $max }.
call-prints = يطبع { $text }
call-raises = يُطلق { $name }
call-raises-any = يُطلق استثناءً
cause-raised = أطلق أحد الاستدعاءات استثناءً لا يتوقعه الاختبار.
cause-missing-function = دالة أو صنف أو تابع يستدعيه هذا الاختبار غير موجود.
report-calls = الاستدعاءات
report-call-returned = أرجعت شيفرتك
report-your-call = شيفرتك
report-should-print = يجب أن يطبع
report-expected-after = المتوقع بعده
report-found-after = تركت شيفرتك
show-class = الصنف
run-ask-calls = اكتب الاستدعاءات في سطر واحد مفصولة بالرمز ; ثم اضغط Enter. يمكنك استدعاء { $signature }
report-shortest = أقل استدعاءات تفشل
call-kind = { $kind ->
    [int] عددًا صحيحًا
    [int32] عددًا صحيحًا
    [bigint] عددًا صحيحًا
    [float] عددًا
    [bool] { $yes } أو { $no }
    [string] نصًا
    [list] قائمة ({ $expected })
    [set] مجموعة ({ $expected })
    [map] جدولًا من المفاتيح والقيم ({ $expected })
   *[other] قيمة من النوع { $expected }
}
call-should-return = أعادت دالتك { $found }، لكن يجب أن تعيد { call-kind }.
call-should-return-something = لم تُعِد دالتك أي قيمة. يجب أن تعيد { call-kind }.
