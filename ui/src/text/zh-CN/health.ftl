health = 健康状况
health-of = { $name }的健康状况
health-stop = 急停按钮
health-stop-pressed = 已按下
health-stop-released = 已释放
health-stop-brief = 急停已按下
health-cover = 舱盖
health-cover-name =
    { $cover ->
       *[closed] 关闭
        [open] 打开
        [half_open] 半开
        [faulty] 故障
    }
health-cover-brief =
    { $cover ->
       *[closed] 舱盖关闭
        [open] 舱盖打开
        [half_open] 舱盖半开
        [faulty] 舱盖故障
    }
health-aircraft = 飞行器
health-aircraft-in = 在舱内
health-aircraft-out = 不在舱内
health-aircraft-brief = 飞行器在舱外
health-rtk = RTK
health-rtk-name =
    { $rtk ->
       *[not_started] 未启动
        [searching] 搜星中
        [fixed] 已固定
        [failed] 失败
    }
health-rtk-satellites = { $fix }，{ $satellites } 颗卫星
health-rtk-brief-fixed = RTK 已固定
health-rtk-brief-none = RTK 未固定
health-calibration = 位置标定
health-calibrated = 已标定
health-uncalibrated = 未标定。请在 DJI Pilot 2 中标定机场。
health-uncalibrated-brief = 未标定
health-storage = 存储空间
health-storage-free = 剩余 { NUMBER($free, maximumFractionDigits: 1) } GB
health-storage-of = { health-storage-free }，共 { NUMBER($total, maximumFractionDigits: 1) } GB
health-media = 待上传媒体
health-media-count =
    { $count ->
        [0] 无
       *[other] { $count } 个文件
    }
health-media-brief = 待上传：{ health-media-count }
health-battery-mode = 电池模式
health-battery-mode-name =
    { $mode ->
       *[schedule] 计划模式
        [standby] 待命模式
    }：不飞行时电量保持在约 { $percent }%
health-battery-brief = 电量保持在 { $percent }%
health-temperature = 温度
health-degrees = { NUMBER($degrees, maximumFractionDigits: 0) } °C

alerts = 告警
alerts-none = 无告警。
alerts-count = { $count } 条告警
alert =
    { $source ->
       *[dock] 机场
        [aircraft] 飞行器
    }{ $level }：{ $what }
alert-text = { $text }（{ $code }）
alert-level =
    { $level ->
       *[note] 提示
        [caution] 注意
        [warning] 警告
    }
alerts-get-texts = 如需显示 DJI 的告警说明而不是代码，请从 DJI 上云 API 文档下载 hms.json 并导入。
alerts-get-newer-texts = 已导入的 hms.json 缺少上面某个代码的说明。请从 DJI 上云 API 文档下载最新版本并导入。
alerts-import = 导入 hms.json…
alerts-imported = 已导入 { $count } 条告警说明。
alerts-file-too-large = 文件超过 { $most } MiB。请选择 DJI 的 hms.json。

verdict =
    { $verdict ->
        [go] 就绪
       *[doubtful] 有风险
        [no_go] 无法起飞
    }
readiness-title = 哪些飞行能起飞？
readiness-of-job = 能起飞吗？
readiness-list = 各机场即将执行的任务
readiness-no-concerns = 目前没有妨碍起飞的问题。
readiness-see-findings = 上方有尚未接受的风险项。
readiness-empty = 机场有待执行的任务后，这里会显示能否起飞，以及需要处理的问题。
readiness-filter = 结论
readiness-filter-name = { $name }（{ $count }）
readiness-all = 全部
readiness-search = 查找机场或计划
readiness-no-match = 没有符合条件的任务。
readiness-note = 每个机场显示未来 24 小时内各任务中最差的结论，或其下一个任务的结论。均按当前情况判断。
readiness-day-of = { $dock } 未来 24 小时的任务
readiness-day-all = 显示全部 { $count } 个任务
readiness-day-fewer = 收起
readiness-idle = { $count } 个机场没有待执行的任务。
