import { keepOffline } from "./shared/offline";

keepOffline({ isFrontPage: true });
