demo-pilot = Demo operator
help-demo-alarm = Stages an alarm within seconds: traffic, unless you name another. A silent dock takes a minute to notice.
