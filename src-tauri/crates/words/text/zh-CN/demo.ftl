demo-pilot = 演示操作员
help-demo-alarm = 在几秒内触发一次警报：未指定类型时为 traffic。机场失联需要一分钟才能发现。
