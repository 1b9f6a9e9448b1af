import type { BrokerView, HeardDock } from '../api/types';

export interface HeardOnBroker extends HeardDock {
  broker: string;
}

export function heardDocks(brokers: BrokerView[]): HeardOnBroker[] {
  return brokers.flatMap(({ name, heard }) => heard.map((dock) => ({ ...dock, broker: name })));
}
