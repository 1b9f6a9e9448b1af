const HOUR_MS = 60 * 60 * 1000;

/**
 * A zone in which it is now between noon and one, so that no test meets midnight or a clock change. `at` gives the
 * local day and time so many seconds from now.
 */
export function middayZone() {
  const hoursEast = 12 - new Date().getUTCHours();
  return {
    // The signs of these names are the other way round.
    name: hoursEast === 0 ? 'Etc/GMT' : `Etc/GMT${hoursEast > 0 ? '-' : '+'}${Math.abs(hoursEast)}`,
    at(seconds) {
      const [day, time] = new Date(Date.now() + hoursEast * HOUR_MS + seconds * 1000).toISOString().split(/[T.]/);
      return { day, time };
    },
  };
}
