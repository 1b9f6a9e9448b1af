import { brokers } from '../state/station';
import { t } from '../text';

export const builtInBroker = () => brokers.value?.find((broker) => broker.built_in);

/** The built-in broker's name is an id, and the others are the operator's own words. */
export const brokerLabel = (name: string) => (name === builtInBroker()?.name ? t('broker-built-in') : name);
