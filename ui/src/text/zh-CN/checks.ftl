checks = 检查
checks-dock = 按此机场检查
checks-findings = 检查结果
checks-passed = 检查未发现问题。

profile = 高度剖面
profile-none = 航线没有说明高度基准，因此没有高度剖面。
profile-zero =
    { $zero ->
       *[sea_level] 海拔高度
        [take_off] 相对起飞点高度
        [ground] 相对地面高度
    }
profile-height =
    { $zero ->
       *[sea_level] 海拔
        [ellipsoid] 椭球高
        [take_off] 相对起飞点
        [ground] 离地
    } { NUMBER($metres, maximumFractionDigits: 0) } 米
profile-clearance = 离地 { NUMBER($lowest, maximumFractionDigits: 0) } 至 { NUMBER($highest, maximumFractionDigits: 0) } 米
profile-geoid = 此处海平面（EGM96）的椭球高为 { NUMBER($metres, maximumFractionDigits: 1) } 米

## No-fly areas

areas = 禁飞区
areas-text = 穿过禁飞区的计划会收到警告。这些区域会下发到每个机场，取代其他软件下发的区域，使飞行器避开它们。
areas-none = 还没有禁飞区。
areas-map = 禁飞区地图
areas-done = 完成
areas-at-docks = 已同步的机场：{ $current } / { $all }
area-draw = 绘制区域
area-draw-stop = 停止绘制
area-draw-hint = 依次点击各顶点，最后再点击第一个。
area-default-name = 区域 { $number }
area-name-title = 为禁飞区命名
area-rename = 重命名 { $name }
area-remove-text = 之后飞行器可以飞入该区域，穿过它的计划也不再收到警告。
areas-import = 导入区域
areas-import-title = 添加 { $count } 个禁飞区？
areas-not-imported = 未能从“{ $file }”导入区域
areas-too-large = 文件超过 { $most } MB。请只导出需要的区域。
areas-only-lines = 文件中只有线。请把区域画成多边形。
areas-lines-left-out = 文件中的线不会导入。
areas-holes-filled = 机场不支持带孔的多边形，孔内也将成为禁飞区。

## Settings

check-settings = 航线检查
check-settings-text = 制定计划前据此检查航线。发现的问题会作为警告请你确认。
check-settings-saved = 航线检查设置已保存
check-height-limit = 限高（米）
check-height-limit-hint = 相对地面。留空表示不限。
check-obstacle = 最高障碍物（米）
check-obstacle-hint = 返航时必须越过的塔或树。
check-start = 起点距离上限（米）
check-start-hint = 从机场到第一个航点。
check-battery = 单块电池飞行时间（分钟）
check-battery-hint = 留空则按机型取 25 至 35。
check-elevation = 高程文件
check-elevation-hint = WGS 84 或 UTM 坐标的 GeoTIFF 的完整路径。文件在原处读取。
check-datum = 其高度基准
check-datum-hint = 公开的高程模型以海平面为基准；自行用 RTK 测得的模型常以椭球为基准。
check-datum-sea = 海平面
check-datum-ellipsoid = WGS 84 椭球
