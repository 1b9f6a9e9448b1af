import { expect, test } from 'vitest';
import { joinUrl, splitUrl } from './address';

test.each(['mqtt://broker', 'mqtts://broker:8883', 'ws://[::1]:8083/mqtt', 'wss://broker/mqtt'])(
  '%s survives the form',
  (url) => {
    const { scheme, address } = splitUrl(url, 'mqtt');
    expect(address).not.toContain('://');
    expect(joinUrl(scheme, address)).toBe(url);
  },
);

test('an unknown scheme reaches the station as typed', () => {
  const { scheme, address } = splitUrl('http://broker', 'mqtts');
  expect(joinUrl(scheme, address)).toBe('http://broker');
});
