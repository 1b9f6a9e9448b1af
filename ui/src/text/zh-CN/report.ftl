track = 航迹
track-title = 航迹：{ $plan }
track-map = 地图
track-map-label = 飞行俯视图
track-photo-spots = 拍照点（{ $count }）
track-areas = 当前禁飞区
track-none = 未记录到航迹。
track-full = 航迹点数已达上限，末段未记录。
track-gaps = 航迹有 { $count } 处中断，按直线绘制和计算。

## The report

report = 飞行报告
report-title = 飞行报告：{ $plan }
report-print = 打印
report-rehearsal = 这是在机场模拟器中进行的演练，并非真实飞行。
report-as-planned = 航线概况
report-times = 时间
report-planned = 计划时间
report-no-launch = 无起飞记录
report-duration = 时长
report-zone = 时区
report-map-width = 图宽 { $width }，上方为北
report-distance = 飞行距离
report-highest = 最大高度
report-above = 相对起飞点 { NUMBER($metres, maximumFractionDigits: 0) } 米
report-battery = 从 { $first }% 到 { $last }%
report-weather = 机场天气
report-at-launch = 起飞时
report-worst = 飞行中最差
report-range = { $low } 至 { $high }
report-photo = 照片
report-last-of = 共 { $count } 条，显示最后 { $shown } 条
report-made = 由 Sortie 于 { $when } 生成。任务 { $id }
