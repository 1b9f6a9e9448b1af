computer = 本机
computer-text = 只有本机未休眠且 Sortie 正在运行时，任务才会起飞。
computer-login = 登录时启动 Sortie
computer-sleep = 休眠
computer-sleep-state =
    { $kind ->
        [kept] Sortie 正为任务阻止本机休眠。请勿合上屏幕。
        [refused] Sortie 无法阻止本机休眠。
       *[not_needed] 目前允许。Sortie 从任务前一小时起阻止休眠，但无法唤醒已休眠的电脑。
    }
computer-sleep-demo = 演示不会阻止本机休眠。
computer-sleep-refused = 请在系统电源设置中关闭休眠，否则可能错过任务（{ $detail }）。
computer-secrets = 密码
computer-secrets-store =
    { $store ->
        [keyring] 保存在系统密钥环中。
        [keyring_unavailable] 保存在系统密钥环中，但目前无法读取。请将其解锁。
        [file] 保存在数据文件夹内仅当前用户可读的文件中。
       *[empty] 尚未保存密码。
    }

support = 技术支持
support-text = 诊断包含有日志以及机场和任务的状态，包括名称和地址。其中没有密码，Sortie 也不会将其发往任何地方。
support-create = 生成诊断包
support-created = 已保存为 { $path }
support-show = 在文件夹中显示
