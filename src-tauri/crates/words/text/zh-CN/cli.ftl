## Refusals

cli-no_station = { $folder } 上没有运行中的 Sortie。请打开窗口或运行“sortie serve”，或用 --data 指定其他文件夹。
cli-not_your_station = 当前用户无权访问 { $folder } 上的地面站（{ $detail }）。请以运行地面站的用户身份执行命令。
cli-station_silent = { $folder } 上的地面站没有应答（{ $detail }）。请求可能已生效，重试前请先核实。
cli-no-such-command = 这既不是命令，也不是 .kmz 文件
cli-not-json = 这不是 JSON（{ $detail }）
cli-not-a-number = 这不是数字
cli-no_such_dock = 没有序列号或名称为“{ $typed }”的机场。可用“sortie dock list”查看。
cli-no_such_route = 没有 ID 或名称为“{ $typed }”的航线。可用“sortie route list”查看。
cli-ambiguous_name = 有多项名为“{ $typed }”。请改用其中之一：{ $ids }。
cli-not_confirmed = 未移除任何内容。加上 --yes 即可执行，后果如下：{ $consequences }
cli-cannot_read_file = 无法读取 { $path }（{ $detail }）。请检查路径和权限。
cli-file_too_large = { $path } 超过 { $most } MB。请确认文件是否正确。
cli-file_not_text = { $path } 不是 UTF-8 文本。请另存为 UTF-8。
cli-bad_plan_file = { $path } 不是计划：{ $detail }。格式见“sortie openapi”中的 CreatePlan。
cli-cannot-write = 无法写入 { $path }，请另选位置

## Answers

cli-added = 已添加 { $name }。
cli-removed = 已移除 { $name }。
cli-dock-added = 已添加 { $name }。“sortie dock joining { $sn }”会显示要在 DJI Pilot 2 中填写的内容。
cli-restore-confirmed = 恢复备份带来的起飞暂缓已解除。
cli-plan-created = 已创建计划 { $id }，含 { $jobs } 个任务。
cli-plan-previewed = 未保存任何内容。该计划将生成 { $jobs } 个任务。
cli-plan-cancelled = 已取消 { $canceled } 个任务。已起飞而未中止的有 { $under_way } 个。
cli-more-jobs = ……另有 { $count } 个
cli-skipped = { $count } 个时间已过，已略去。
cli-warning = 警告：{ $message }
cli-list-is-cut = 还有更多任务。请调大 --limit 或缩小范围。
cli-no-messages = 没有符合条件的消息。日志中共有该机场的 { $kept } 条消息（含状态消息）。
cli-from_dock = 来自机场
cli-to_dock = 发往机场
cli-check-confirmed = 已确认
cli-check-contradicted = 不符
cli-check-unknown = 未知
cli-no-docks = 还没有机场。可用“sortie dock add”添加。
cli-no-routes = 还没有航线。可用“sortie route import”导入。
cli-no-plans = 没有待执行的计划。可用“sortie plan add”创建。
cli-no-jobs = 没有任务。

## Cells

cli-connected = 已连接
cli-not-connected = 未连接
cli-online = 在线
cli-offline = 离线
cli-and-held = { $what }，已暂缓
cli-suspended = 已暂停
cli-trigger-immediate = 立即
cli-trigger-on_demand = 按需
cli-trigger-timed = 定时
cli-trigger-conditional = 条件
cli-stage-connected = 已连接
cli-stage-configured = 已配置
cli-stage-bound = 已绑定
cli-stage-online = 已上线
cli-stage-clock_right = 时钟正确
cli-progress-done = 完成
cli-progress-awaited = 等待中
cli-progress-stalled = 受阻
cli-progress-skipped = 已跳过
cli-progress-later = 稍后

## Headings

cli-heading-address = 地址
cli-heading-advice = 建议
cli-heading-after = 飞行后
cli-heading-ahead = 待执行
cli-heading-alert = 告警
cli-heading-battery = 电量
cli-heading-before = 飞行前
cli-heading-binding-code = 绑定码
cli-heading-broker = MQTT 服务器
cli-heading-code = 错误码
cli-heading-dock = 机场
cli-heading-docks = 机场数
cli-heading-duration = 时长
cli-heading-ended = 结束
cli-heading-firmware = 固件
cli-heading-followed-by = 后续任务
cli-heading-gateway = 网关地址
cli-heading-heard = 已发现未添加
cli-heading-held = 暂缓原因
cli-heading-id = ID
cli-heading-job = 任务
cli-heading-kind = 类型
cli-heading-last-heard = 最近通信
cli-heading-launched = 起飞
cli-heading-length = 长度
cli-heading-limits = 限制
cli-heading-made = 创建时间
cli-heading-model = 型号
cli-heading-name = 名称
cli-heading-organisation = 组织 ID
cli-heading-owner = 所属地面站
cli-heading-password = 密码
cli-heading-plan = 计划
cli-heading-reason = 原因
cli-heading-route = 航线
cli-heading-rth-altitude = 返航高度
cli-heading-serial = 序列号
cli-heading-size = 大小
cli-heading-state = 状态
cli-heading-time = 时间
cli-heading-trigger = 触发方式
cli-heading-until = 截止
cli-heading-username = 用户名
cli-heading-waypoints = 航点
cli-heading-wind = 风速
cli-heading-zone = 时区
