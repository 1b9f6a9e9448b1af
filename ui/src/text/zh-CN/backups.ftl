backups = 备份
backups-text = Sortie 每天备份计划、航线和历史，保留最近七份。手动备份会一直保留，直到您删除。
backups-none = 还没有备份。
backup-now = 立即备份
backup-made = 备份已完成并通过校验。
backup-daily = 每日
backup-manual = 手动
backup-size = { NUMBER($megabytes, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB

restore = 恢复
restore-named = 恢复 { $when } 的备份
restore-title = 恢复 { $when } 的备份？
restore-loses = 此后新建、取消或飞过的内容都将丢失。当前数据库会保留在数据文件夹的“replaced”下。
restore-holds = Sortie 将重新启动，在您核对待执行任务之前不会起飞。
restore-under-way = 有 { $count } 个任务正在飞行。飞行会继续，但您可能无法再在此暂停或返航。
restore-confirm = 恢复并重启
restore-failed = 未能恢复备份

review-open = 核对待执行任务
review-title = 核对待执行的任务
review-text = 这些是备份时已计划的任务。此后已取消、改期或飞过的，请在此取消。核对期间到点的任务会错过。
review-none = 没有其他待执行的任务。
review-cancel-plan = 取消所属计划
review-later = 继续暂缓
review-confirm = 允许起飞
review-done = 已解除暂缓。
