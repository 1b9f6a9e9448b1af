## Selecting jobs

selection = 所选任务
selection-open = 选择
selection-close = 结束选择
selection-count =
    { $count ->
        [0] 未选择任务
       *[other] 已选择 { $count } 个任务
    }
selection-hint = 点击任务、日期或机场名称，或在任务上按空格键。
selection-selected = 已选择
selection-day = 选择某一天…
selection-day-title = 选择某一天的任务
selection-day-confirm = 选择任务
selection-all-docks = 全部机场
selection-shown-docks = 当前显示的全部机场
selection-all = 全选
selection-action =
    { $kind ->
       *[skip] 跳过
        [move] 改期
        [restore] 恢复
    }{ $count ->
        [0] { "" }
       *[other] { " " }{ $count } 个
    }
selection-job-fixed = 该任务已无法跳过或改期。
selection-none-there = 其中没有可跳过或改期的任务。
selection-failed = 无法选择这些任务
selection-too-many = 共 { $count } 个任务，超过可选择的上限 { $most } 个。请减少天数或机场，或挂起相应计划。
selection-filtered = 日历已筛选。未在此列出的任务保持不变。

## Skipping and moving them

changes-title =
    { $kind ->
       *[skip] 跳过任务
        [move] 任务改期
    }
changes-confirm =
    { $kind ->
       *[skip] 跳过
        [move] 改期
        [restore] 恢复
    } { $count } 个任务
changes-skip-text = 这些任务将不会起飞。所属计划的其他任务保持不变。
changes-move-text = 请选择第一个任务的新日期和时间。其余任务按各自机场的时间顺延相同的时长。
changes-jobs-at-docks = { $docks } 个机场的 { $count } 个任务
changes-reschedules = 其中 { $count } 个已错过或未起飞即失败。原记录会保留，并由新任务代替执行。
changes-reason = 原因
changes-reason-hint = 选填，将保存在任务历史和审计记录中。
changes-same-time = 这就是任务当前的时间。请选择其他日期或时间。
changes-in-past = 有 { $count } 个任务的新时间已经过去。请选择更晚的日期或时间。
changes-at-once = 此刻
changes-soon-others = 另有 { $count } 个任务可能在五分钟内起飞。

## What became of them

changes-done =
    { $kind ->
       *[skip] 已跳过
        [move] 已改期
        [restore] 已恢复
    } { $count } 个任务
changes-undone = 已撤销 { $count } 个任务的改期
changes-undo-title = 撤销此操作？
changes-undo-reason = 已撤销
changes-failed-title =
    { $count } 个任务未能{ $kind ->
       *[skip] 跳过
        [move] 改期
        [restore] 恢复
    }
changes-unsure-title = 请核实这 { $count } 个任务
changes-failed = { $count } 个任务：{ $message }
changes-failed-at = 工作站“{ $station }”的 { $count } 个任务：{ $message }
changes-failed-job = “{ $plan }”，{ $dock }，{ $time }：{ $message }
changes-failed-more = 另有 { $count } 项被拒绝
changes-others-done = 其余 { $count } 个任务已更改。
changes-may-fly = 未能跳过的任务仍可能起飞。如果已经起飞，请打开该任务并选择“返航”。
