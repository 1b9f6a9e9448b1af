// Drives the real window. Build first: cargo build --workspace
//
//   const rig = await Rig.start(t);
//   const broker = await rig.startBroker();
//   rig.startDock(broker, 'DOCK1');
//   const app = await rig.openApp();
//   await app.api.addDock(broker, 'DOCK1', 'Gate dock');
//   await app.driver.findElement(By.css('button')).click();
//   const { title, body } = await rig.desktop.notification(/North fence/);

export { timedIn } from './api.js';
export { ROUTE_FILE } from './paths.js';
export { Rig } from './rig.js';
export { until } from './until.js';
