export const sheetRoutes = {};
