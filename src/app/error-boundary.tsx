import { Component, type ReactNode } from 'react';
import { useOverlay } from '../store/overlay';
import { clearVisit } from '../store/visit/visit-store';
import { Button } from '../ui/button';
import { Failure } from './failure';

interface State {
  failed: boolean;
}

/** The visit lives outside React, so it survives a fault in drawing it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { failed: false };

  static getDerivedStateFromError(): State {
    return { failed: true };
  }

  private readonly retry = (): void => {
    // An overlay can come from a link, with parameters that it cannot draw.
    useOverlay.getState().close();
    this.setState({ failed: false });
  };

  private readonly startOver = (): void => {
    clearVisit();
    this.retry();
  };

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Failure
        title="This screen could not be shown"
        reason="The fault is ours. Your steps so far are kept."
        onRetry={this.retry}
      >
        <Button onClick={this.startOver}>Start over</Button>
      </Failure>
    );
  }
}
