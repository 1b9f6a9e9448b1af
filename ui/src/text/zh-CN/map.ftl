map-zoom-in = 放大
map-zoom-out = 缩小
map-fit = 显示全部
map-failed = 这台电脑无法绘制地图。地图需要 WebGL 2：请更新系统的网页视图组件和显卡驱动。（{ $reason }）
map-tiles-failed = 无法绘制{ $name }。{ $reason }
map-dismiss = 隐藏此消息
map-hold-control = 按住 Ctrl 并滚动以缩放
map-hold-command = 按住 ⌘ 并滚动以缩放
map-two-fingers = 用双指移动地图
map-of-docks = 机场地图
map-aircraft-of = { $dock }的飞行器

map-files = 地图文件
map-files-text = 使用你自己的 PMTiles 或 MBTiles 文件，无需联网即可显示街道或航拍影像。Sortie 直接在原位置读取，后添加的绘制在上层。
map-file-path = 地图文件的路径
map-file-hint = 也可以把文件拖放到此窗口。
map-file-add = 添加文件
map-file-pick = 选择文件…
map-file-added = “{ $file }”已添加到地图。
map-file-summary =
    { $kind ->
        [vector] 矢量
       *[raster] 影像
    }，缩放级别 { $least } 至 { $most }

map-online = 在线地图
map-online-text = 来自你有权使用的服务器的图片瓦片，绘制在你的文件之下。该服务器会得知你查看了哪些地点。
map-online-saved = 在线地图已保存
map-address = 瓦片地址
map-address-hint = 留空即关闭在线地图。
map-attribution = 版权说明
map-attribution-hint = 提供方要求标注的来源，会显示在每张地图上。
map-key = 瓦片密钥
map-max-zoom = 最大缩放级别
