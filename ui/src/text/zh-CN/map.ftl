map-zoom-in = 放大
map-zoom-out = 缩小
map-fit = 显示全部
map-failed = 这台电脑无法绘制地图。地图需要 WebGL 2：请更新系统的网页视图组件和显卡驱动。（{ $reason }）
