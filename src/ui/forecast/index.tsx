export { AutoPlay } from './auto-play';
export { ForecastView } from './forecast-view';
