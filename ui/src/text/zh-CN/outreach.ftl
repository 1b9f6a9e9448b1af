outreach-channel = { $channel ->
       *[webhook] Webhook
        [email] 邮件
        [heartbeat] 心跳
    }
outreach-webhook-text = 将警报、飞行失败或错过、机场离线推送到聊天工具或你自己的系统。
outreach-email-text = 将警报、飞行失败或错过、机场离线用邮件通知不在现场的人员。
outreach-heartbeat-text = Sortie 能正常起飞时定时访问监控服务；一旦中断，监控服务即可通知你。
outreach-set-up = { $channel ->
       *[webhook] 设置 Webhook
        [email] 设置邮件
        [heartbeat] 设置心跳
    }
outreach-turn-on = 开启
outreach-saved = 已保存并开启
outreach-test = 发送测试
outreach-test-sent = 服务器已接收测试消息
outreach-off = 关闭通知
outreach-off-title = { $channel ->
       *[webhook] 关闭 Webhook？
        [email] 关闭邮件？
        [heartbeat] 关闭心跳？
    }
outreach-off-text = 此后不再通过此方式发送，Sortie 也会清除这些设置。

outreach-on = 已开启。Sortie 启动以来尚未发送过消息。
outreach-last-sent = 已开启。上次发送于 { $time }。
outreach-backlog = 有 { $count } 条消息等待发送。
outreach-retry = { $when }重试。
outreach-trying = 正在重试。
outreach-discard = 丢弃
outreach-discard-title = 丢弃等待发送的消息？
outreach-discard-text = 等待中的 { $count } 条消息将不再通过此方式发送。

outreach-webhook-url = Webhook 地址
outreach-heartbeat-url = 监控地址
outreach-url-hint = 地址中常含令牌，因此保密存储。
outreach-url-kept = 已保密存储，输入可替换。
outreach-header-name = 请求头名称
outreach-header-hint = 可选，例如 Authorization。
outreach-header-value = 请求头的值
outreach-successes = 飞行成功时也通知
outreach-interval = 间隔（秒）
outreach-host = 邮件服务器（SMTP）
outreach-port = 邮件端口
outreach-security = 加密方式
outreach-security-name = { $security ->
       *[starttls] STARTTLS
        [tls] TLS
        [plain] 不加密
    }
outreach-plain-hint = 密码和邮件将以明文传输。请仅在自己的网络中使用。
outreach-username = 邮箱用户名
outreach-password = 邮箱密码
outreach-from = 发件人
outreach-to = 收件人
outreach-to-hint = 多个地址用逗号分隔。
